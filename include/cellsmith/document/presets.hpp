#pragma once

#include "cellsmith/document/document.hpp"

namespace cellsmith {

/// The built-in documents, from assets/presets, in alphabetical order.
std::vector<std::string> preset_names();

/// Takes the name in any letter case, with spaces or underscores for hyphens. Throws Error for an unknown one.
Document load_preset(std::string_view name, const Catalog& catalog);

}  // namespace cellsmith
