#include "editor/model/open_document.hpp"

#include <algorithm>
#include <utility>

#include "base/files.hpp"
#include "base/paths.hpp"
#include "cellsmith/base/error.hpp"
#include "cellsmith/document/json.hpp"
#include "cellsmith/document/limits.hpp"
#include "cellsmith/document/presets.hpp"
#include "cellsmith/document/validate.hpp"
#include "document/groups.hpp"
#include "document/recipe.hpp"
#include "editor/model/layer_pairing.hpp"
#include "editor/model/layer_rows.hpp"
#include "editor/model/paused_shaders.hpp"

namespace cellsmith::editor {
namespace fs = std::filesystem;
namespace {

Origin origin_now(const fs::path& file) {
  try {
    return {file, FileStamp(file).holds_bytes() ? read_file(file, limits::document_bytes) : ""};
  } catch (const Error&) {
    return {file, std::nullopt};
  }
}

}  // namespace

OpenDocument::OpenDocument(Document opened, const fs::path& file)
    : document(std::move(opened)), history_(document), origin_(origin_now(file)), saved_(document), seen_(file) {
  select_listed();
}

OpenDocument OpenDocument::load(const std::string& input, const Catalog& catalog) {
  // Saving must never put a document's text in a shader's or an image's place.
  const bool is_document = !names_preset(input) && !names_user_file(input) && !is_png_file(input);
  OpenDocument open(load_input(input, catalog), is_document ? full_path(input) : fs::path());
  open.start_time = recipe_time(input);
  open.best_view = best_view_of(input);
  return open;
}

OpenDocument OpenDocument::recovered(Document document, Origin origin, const Catalog& catalog) {
  OpenDocument open(std::move(document), origin.file);
  open.origin_ = std::move(origin);
  open.saved_.reset();
  open.compare_with_file(catalog);
  pause_shaders(open, Pause::recovered);
  return open;
}

void OpenDocument::commit(const Catalog& catalog) {
  if (same_but_for_folds(document, history_.current())) return;
  try {
    validate(document, catalog);
  } catch (const Error&) {
    show_current();
    throw;
  }
  history_.commit(document);
}

void OpenDocument::undo() {
  history_.undo();
  show_current();
}

void OpenDocument::redo() {
  history_.redo();
  show_current();
}

bool OpenDocument::document_unsaved() const {
  return !saved_ || !same_but_for_folds(*saved_, document) || !fault_.empty();
}

void OpenDocument::select(size_t layer) {
  also_selected_.clear();
  selected = std::min(layer, std::max<size_t>(document.layers.size(), 1) - 1);
  if (document.layers.empty()) return;
  for (auto around = parent_of(document, selected); around; around = parent_of(document, *around)) {
    if (std::optional<Group>& group = document.layers[*around].group) group->collapsed = false;
  }
}

void OpenDocument::select_listed() {
  if (document.layers.empty()) return select(0);
  const Indices chosen = selection();
  select(listed_as(document, std::min(selected, document.layers.size() - 1)));
  for (const size_t layer : chosen) also_selected_.insert(listed_as(document, layer));
}

std::vector<size_t> OpenDocument::selection() const {
  Indices chosen;
  for (size_t layer = 0; layer < document.layers.size(); ++layer) {
    if (is_selected(layer)) chosen.push_back(layer);
  }
  return chosen;
}

/// The selection stays with its layers, wherever those now stand, and groups stay as collapsed as they were.
void OpenDocument::show_current() {
  const Document before = std::exchange(document, history_.current());
  const std::vector<std::optional<size_t>> places = pair_layers(before.layers, document.layers);
  std::set<size_t> followed;
  std::optional<size_t> same;
  for (size_t index = 0; index < places.size(); ++index) {
    const std::optional<size_t> place = places[index];
    if (!place) continue;
    if (is_selected(*place)) followed.insert(index);
    if (*place == selected) same = index;
    std::optional<Group>& group = document.layers[index].group;
    if (const std::optional<Group>& old = before.layers[*place].group; group && old) group->collapsed = old->collapsed;
  }
  selected = same.value_or(followed.empty() ? selected : *followed.rbegin());
  also_selected_ = std::move(followed);
  select_listed();
}

void OpenDocument::save_as(const fs::path& file, const Catalog& catalog) {
  save_document(document, file, catalog);
  seen_ = FileStamp(file);
  origin_ = origin_now(file);
  saved_ = document;
  end_dispute();
}

bool OpenDocument::follow_file(const Catalog& catalog) {
  const FileStamp before = std::exchange(seen_, FileStamp(file()));
  return before != seen_ && compare_with_file(catalog);
}

/// Returns whether it took the file's document.
bool OpenDocument::compare_with_file(const Catalog& catalog) {
  end_dispute();
  if (!seen_.holds_bytes()) {
    overrule_file();
    return false;
  }
  try {
    std::string text = read_file(file(), limits::document_bytes);
    if (text == origin_.text) return false;
    const Document found = parse_document_of(file(), text, catalog);
    if (found == saved_) {
      origin_.text = std::move(text);
      return false;
    }
    disputed_ = document_unsaved() && !same_but_for_folds(found, document);
    if (!disputed_) take_from_file(found, std::move(text));
  } catch (const Error& error) {
    disputed_ = true;
    fault_ = error.what();
  }
  return !disputed_;
}

void OpenDocument::reload(const Catalog& catalog) {
  const std::string text = read_file(file(), limits::document_bytes);
  take_from_file(parse_document_of(file(), text, catalog), text);
}

void OpenDocument::take_from_file(const Document& found, std::string text) {
  history_.commit(found);
  show_current();
  saved_ = document;
  origin_.text = std::move(text);
  end_dispute();
}

void OpenDocument::overrule_file() {
  saved_.reset();
  origin_ = origin_now(file());
  end_dispute();
}

void OpenDocument::end_dispute() {
  disputed_ = false;
  fault_.clear();
}

std::optional<fs::path> OpenDocument::lone_shader() const {
  const std::vector<Layer>& layers = document.layers;
  if (!file().empty() || layers.size() != 1 || !names_shader(layers.front().noise.source)) return std::nullopt;
  return layers.front().noise.source;
}

std::string OpenDocument::title() const {
  if (!file().empty()) return file().stem().string();
  return document.name.empty() ? "Untitled" : document.name;
}

}  // namespace cellsmith::editor
