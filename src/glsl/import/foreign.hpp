#pragma once

#include "glsl/text/listing.hpp"
#include "glsl/text/syntax.hpp"

/// Tells the conventions of other programs that Cellsmith does not read. A file that shows one is still compiled, and
/// only if that fails is the convention named, in the stead of the compiler's errors.
namespace cellsmith {

struct ForeignSign {
  Diagnostic message;
  bool explains_all = true;  ///< Otherwise it explains only an error on its own line.
};

std::string unread_convention(std::string_view convention, std::string_view advice = "");

/// `syntax` is that of the listing's text.
std::vector<ForeignSign> foreign_signs(const Listing& listing, const Syntax& syntax);

/// What a viewer would put in a sampler of this name, and Cellsmith does not.
std::optional<std::string_view> unread_texture(std::string_view sampler);

}  // namespace cellsmith
