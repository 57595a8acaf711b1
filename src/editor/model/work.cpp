#include "editor/model/work.hpp"

#include <algorithm>
#include <utility>

#include "cellsmith/base/error.hpp"
#include "cellsmith/document/json.hpp"
#include "cellsmith/document/validate.hpp"

namespace cellsmith::editor {

Work::Work(Document opened, std::filesystem::path file)
    : document(std::move(opened)), history_(document), file_(std::move(file)), saved_(document), seen_(file_) {}

Work Work::recovered(Document document, std::filesystem::path file) {
  Work work(std::move(document), std::move(file));
  work.saved_.reset();
  return work;
}

void Work::commit(const Catalog& catalog) {
  if (document == history_.current()) return;
  try {
    validate(document, catalog);
  } catch (const Error&) {
    show_current();
    throw;
  }
  history_.commit(document);
}

void Work::undo() {
  history_.undo();
  show_current();
}

void Work::redo() {
  history_.redo();
  show_current();
}

/// The selection stays with its layer, wherever that now stands.
void Work::show_current() {
  const Layer* layer = selected_layer();
  const std::optional<size_t> same = layer == nullptr ? std::nullopt : find_layer(history_.current(), layer->name);
  document = history_.current();
  selected = same.value_or(std::min(selected, std::max<size_t>(document.layers.size(), 1) - 1));
}

void Work::save_as(const std::filesystem::path& file, const Catalog& catalog) {
  save_document(document, file, catalog);
  file_ = file;
  saved_ = document;
  seen_ = FileStamp(file);
  disputed_ = false;
}

bool Work::follow_file(const Catalog& catalog) {
  const FileStamp before = std::exchange(seen_, FileStamp(file_));
  if (before == seen_) return false;
  fault_.clear();
  if (!seen_.holds_bytes()) {
    overrule_file();
    return false;
  }
  try {
    const Document found = load_document(file_, catalog);
    disputed_ = document_unsaved() && found != document && found != saved_;
    if (disputed_ || found == saved_) return false;
    reload(catalog);
  } catch (const Error& error) {
    disputed_ = true;
    fault_ = error.what();
  }
  return !disputed_;
}

void Work::reload(const Catalog& catalog) {
  history_.commit(load_document(file_, catalog));
  show_current();
  saved_ = document;
  disputed_ = false;
}

void Work::overrule_file() {
  saved_.reset();
  disputed_ = false;
}

std::string Work::title() const {
  if (!file_.empty()) return file_.stem().string();
  return document.name.empty() ? "Untitled" : document.name;
}

}  // namespace cellsmith::editor
