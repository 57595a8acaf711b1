#pragma once

#include "document/export_fields.hpp"
#include "document/json_values.hpp"

/// A document's "export", which is also all that the file of a user's own target holds.
namespace cellsmith {

/// The export's folder is read and written relative to `folder`, or whole if that is empty.
ExportSetup read_export(const Node& object, const std::filesystem::path& folder);
Json export_tree(const ExportSetup& setup, const std::filesystem::path& folder);

/// The value of "images".
std::vector<ExportImage> read_export_images(const Node& list);
Json export_images_tree(const std::vector<ExportImage>& images);

}  // namespace cellsmith
