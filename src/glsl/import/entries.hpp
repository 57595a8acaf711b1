#pragma once

#include "glsl/text/listing.hpp"
#include "glsl/text/tokens.hpp"

namespace cellsmith {

/// The functions of a file that could be its way in.
struct Entries {
  bool main = false;
  bool main_image = false;
  std::string name;  ///< The NAME of the last NAME_noise or NAME_noise3. Those of other names only help it.
  Names flat;        ///< The NAME of each NAME_noise,
  Names solid;       ///< and of each NAME_noise3.
  Names vectors;     ///< The functions that return a vec3.
};

/// Goes by the words alone, so that a brace left open in mid-edit hides nothing. `code` is that of the listing's text.
Entries find_entries(Code code, const Listing& listing);

/// Whether a line's file is one of shaders/lib.
inline bool in_library(const std::string& file) { return file.starts_with("lib/"); }

}  // namespace cellsmith
