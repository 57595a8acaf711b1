#pragma once

#include "cellsmith/document/document.hpp"

namespace cellsmith {

/// The built-in documents, from assets/presets, in alphabetical order.
std::vector<std::string> preset_names();

/// Takes the name in any letter case, with spaces or underscores for hyphens. Throws Error for an unknown one.
Document load_preset(std::string_view name, const Catalog& catalog);

bool names_preset(std::string_view input);

/// Reads "preset:NAME", or else the file at that path. Throws Error.
Document load_input(const std::string& input, const Catalog& catalog);

}  // namespace cellsmith
