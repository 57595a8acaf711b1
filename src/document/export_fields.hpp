#pragma once

#include "cellsmith/document/fields.hpp"
#include "document/place.hpp"

/// The settings of an export, and the rules for them.
namespace cellsmith {

template <>
const std::vector<Field<ExportSetup>>& fields();

/// Throws Error for what no file could hold. Names and layers are checked only when they are exported, so that they
/// never keep a document from opening.
void check_export_setup(const ExportSetup& setup, const Place& place);

/// In the order of the enum.
const std::vector<std::string>& layout_names();

/// Only what decides the files' names and channels, and nothing of where they go or how large they are.
ExportSetup packing_alone(const ExportSetup& setup);

}  // namespace cellsmith
