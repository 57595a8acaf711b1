#pragma once

#include <filesystem>

#include "cellsmith/document/history.hpp"

namespace cellsmith::editor {

/// The open document, with its file and its history.
///
/// Panels change `document` directly. Whatever has changed when the gesture ends becomes one step to undo.
class Work {
 public:
  /// `file` is empty for a document that has none yet.
  explicit Work(Document opened = {}, std::filesystem::path file = {});

  /// A document that is not what its file holds, and so counts as changed from the start.
  static Work recovered(Document document, std::filesystem::path file);

  Document document;
  size_t selected = 0;  ///< Past the end only when there are no layers.
  bool solo = false;    ///< Shows the selected layer alone. It is not saved, and exports ignore it.

  /// Ends a gesture. If it made the document invalid, takes it back and throws Error.
  void commit(const Catalog& catalog);
  void undo();
  void redo();
  const History& history() const { return history_; }

  /// Throws Error and changes nothing if the file cannot be written.
  void save_as(const std::filesystem::path& file, const Catalog& catalog);

  const std::filesystem::path& file() const { return file_; }
  bool unsaved() const { return saved_ != document; }

  /// The file's name without its extension, or else the document's own name.
  std::string title() const;

  Layer* selected_layer() { return selected < document.layers.size() ? &document.layers[selected] : nullptr; }

 private:
  void show_current();

  History history_;
  std::filesystem::path file_;
  std::optional<Document> saved_;
};

}  // namespace cellsmith::editor
