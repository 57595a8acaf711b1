#pragma once

#include "glsl/text/listing.hpp"
#include "glsl/text/syntax.hpp"

/// Tells the conventions of other programs that Cellsmith does not read. A file that shows one is still compiled, and
/// only if that fails is the convention named, in the stead of the compiler's errors.
namespace cellsmith {

struct ForeignSign {
  Diagnostic message;
  std::string cube_channel;  ///< The sampler, if the sign is that one seems to be read as a cube map or a volume.

  /// That is a guess, and explains only an error on its own line.
  bool explains_all() const { return cube_channel.empty(); }
};

std::string unread_convention(std::string_view convention, std::string_view advice = "");

/// `syntax` is that of the listing's text.
std::vector<ForeignSign> foreign_signs(const Listing& listing, const Syntax& syntax);

/// What a viewer would put in a sampler of this name, and Cellsmith does not.
std::optional<std::string_view> unread_texture(std::string_view sampler);

}  // namespace cellsmith
