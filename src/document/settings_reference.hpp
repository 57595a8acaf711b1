#pragma once

#include "cellsmith/document/catalog.hpp"

namespace cellsmith {

/// Every setting with its default, range and help, as the Markdown of docs/settings.md.
std::string settings_reference(const Catalog& catalog);

}  // namespace cellsmith
