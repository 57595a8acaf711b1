#pragma once

#include "glsl/standalone/passage.hpp"
#include "glsl/text/listing.hpp"

/// Both keep what `client` uses, directly or not.
namespace cellsmith {

/// The used declarations of the library's files, in order and with their comments. Each file's are headed by its name.
std::vector<Passage> used_parts(const Listing& library, std::string_view client);

struct Excerpt {
  std::string text;
  std::vector<size_t> lines;  ///< For each of its lines, the index of that line in the whole.
};

/// A user's text without its unused functions. All else stays, since a comment may be a licence and a macro anything.
Excerpt without_unused_functions(std::string_view text, std::string_view client);

}  // namespace cellsmith
