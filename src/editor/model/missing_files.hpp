#pragma once

#include <filesystem>

#include "cellsmith/document/document.hpp"
#include "editor/model/drafts.hpp"

/// Shaders and images that a document names and that are not there, and images that cannot be read. The catalog alone
/// is asked, which must stand in for missing files: it is HotReload that watches the disk.
namespace cellsmith::editor {

/// Those of a noise, of a layer with its warp, and of a whole document, each named once. A shader's images are
/// known only once it is found itself.
std::vector<std::filesystem::path> missing_files(const Noise& noise, const Catalog& catalog);
std::vector<std::filesystem::path> missing_files(const Layer& layer, const Catalog& catalog);
std::vector<std::filesystem::path> missing_files(const Document& document, const Catalog& catalog);

/// Why one of them cannot be read, if it is there all the same.
std::optional<std::string> damage_to(const std::filesystem::path& file, const Catalog& catalog);

/// Such as "a.frag is missing", "a.frag and 2 more are missing", or "logo.png cannot be read".
std::string missing_label(const std::vector<std::filesystem::path>& files, const Catalog& catalog);

/// Throws Error if there are any, with a message that begins with `refusal`.
void refuse_while_missing(const Document& document, const Catalog& catalog, std::string_view refusal);

/// The document without whatever needs them. Its layers keep their places.
Document drawable(Document document, const Catalog& catalog);

/// Makes everything that names `lost` name `found`, with the values that it had. Other missing files that have
/// moved along with it are linked too. Returns how many files were linked.
size_t relink(Document& document, const std::filesystem::path& lost, const std::filesystem::path& found,
              const Catalog& catalog);

/// Makes the unsaved edits to those files follow them.
void relink(Drafts& drafts, const std::filesystem::path& lost, const std::filesystem::path& found);

}  // namespace cellsmith::editor
