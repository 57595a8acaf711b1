#include "editor/actions/gallery_actions.hpp"

#include "cellsmith/document/presets.hpp"
#include "editor/dialogs/file_browser.hpp"
#include "editor/model/labels.hpp"
#include "editor/model/missing_files.hpp"
#include "editor/model/paused_shaders.hpp"
#include "export/library_saving.hpp"

namespace cellsmith::editor {

void GalleryActions::browse(GalleryUse use) const {
  documents.dialogs.open(gallery_dialog(documents.catalog, documents.open.document.domain, use,
                                        [this](const std::string& input, GalleryUse chosen) { take(input, chosen); }));
}

void GalleryActions::take(const std::string& input, GalleryUse use) const {
  if (use == GalleryUse::open) return input.empty() ? documents.browse_to_open() : documents.open_input(input);
  if (!input.empty()) return layers.add_as_group(load_input(input, documents.catalog));
  documents.dialogs.open(
      file_browser({.purpose = Browse::open, .folder = documents.browsing_folder(), .title = "Add as a group"},
                   [this](const std::filesystem::path& file) { take(file.string(), GalleryUse::add); }));
}

void GalleryActions::save_layers() const {
  const OpenDocument& open = documents.open;
  const Indices chosen = outermost_of(open.document, open.selection());
  const std::string name = open.document.layers[chosen.back()].name;
  const Document part = group_to_keep(open.document, chosen, name);
  refuse_undrawable(part);
  // One that changes what is below shows nothing by itself.
  const bool alone = part.layers.back().group.value_or(Group()).start == Start::fresh;
  documents.dialogs.open(
      library_entry_dialog(rendering, drawable(alone ? part : open.document, documents.catalog),
                           "Keeps what is selected as a group, which Add and the gallery then offer for any material.",
                           {name}, [this, chosen, whole = open.document](const LibraryEntry& entry) {
                             save(group_to_keep(whole, chosen, entry.name), entry);
                           }));
}

void GalleryActions::save_document() const {
  const OpenDocument& open = documents.open;
  refuse_undrawable(open.document);
  documents.dialogs.open(library_entry_dialog(
      rendering, open.document, "Keeps a copy of the whole material, as a preset of your own in the gallery.",
      {open.title(), open.document.description},
      [this, whole = open.document](const LibraryEntry& entry) { save(whole, entry); }));
}

void GalleryActions::refuse_undrawable(const Document& document) const {
  refuse_while_paused(documents.open, "nothing can be saved to your library");
  refuse_while_missing(document, documents.catalog, "it cannot be saved to your library");
}

void GalleryActions::save(Document document, const LibraryEntry& entry) const {
  document.name = entry.name;
  document.description = entry.description;
  const std::vector<std::string> warnings =
      save_to_library(PersonalLibrary(), std::move(document), entry.picture, rendering.library());
  documents.notice.show("Saved " + entry.name + " to your library.");
  if (!warnings.empty()) documents.dialogs.tell("Saved, with a difference", as_sentence(warnings.front()));
}

}  // namespace cellsmith::editor
