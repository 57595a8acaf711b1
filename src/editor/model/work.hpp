#pragma once

#include <filesystem>

#include "base/file_stamp.hpp"
#include "cellsmith/document/history.hpp"
#include "editor/model/drafts.hpp"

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
  Drafts drafts;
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
  bool document_unsaved() const { return saved_ != document; }
  bool unsaved() const { return document_unsaved() || !drafts.all().empty(); }

  /// The file as it was when it was last looked at.
  const FileStamp& seen_stamp() const { return seen_; }

  /// Looks at the file. If something else has written it, loads that as one step to undo and returns true, unless
  /// that would displace unsaved changes or it cannot be read. Then the file is disputed.
  bool follow_file(const Catalog& catalog);

  /// Whether saving would overwrite what something else wrote, and why that cannot be loaded, if it cannot.
  bool file_disputed() const { return disputed_; }
  const std::string& file_fault() const { return fault_; }

  /// The two ways to end a dispute. The first throws Error.
  void reload(const Catalog& catalog);
  void overrule_file();

  /// The file's name without its extension, or else the document's own name.
  std::string title() const;

  Layer* selected_layer() { return selected < document.layers.size() ? &document.layers[selected] : nullptr; }

 private:
  void show_current();

  History history_;
  std::filesystem::path file_;
  std::optional<Document> saved_;
  FileStamp seen_;
  bool disputed_ = false;
  std::string fault_;
};

}  // namespace cellsmith::editor
