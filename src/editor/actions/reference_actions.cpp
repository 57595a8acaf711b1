#include "editor/actions/reference_actions.hpp"

#include <glm/vector_relational.hpp>

#include <algorithm>
#include <utility>

#include "base/paths.hpp"
#include "base/words.hpp"
#include "cellsmith/base/error.hpp"
#include "editor/dialogs/file_browser.hpp"
#include "editor/model/labels.hpp"

namespace cellsmith::editor {
namespace fs = std::filesystem;

void ReferenceActions::open_photo(const fs::path& file) {
  reference_.shown = true;
  reference_.loader.start(full_path(file));
  recalling_ = false;
}

void ReferenceActions::browse() {
  const fs::path folder =
      reference_.opened ? reference_.opened->photo->file.parent_path() : documents_.browsing_folder();
  documents_.dialogs.open(file_browser({.purpose = Browse::image, .folder = folder, .title = "Choose a photo"},
                                       [this](const fs::path& file) { open_photo(file); }));
}

void ReferenceActions::close_photo() {
  reference_.loader.cancel();
  reference_.opened.reset();
  reference_.tray = Tray::none;
}

std::vector<std::string> ReferenceActions::take_dropped(std::vector<std::string> files, glm::vec2 place) {
  const Area& area = reference_.area;
  const bool on_pane = reference_.shown && glm::all(glm::greaterThanEqual(place, area.corner)) &&
                       glm::all(glm::lessThan(place, area.corner + area.size));
  // A file of no known kind was meant as a photo too, and is told why it is none.
  const auto photo = std::ranges::find_if(files, [](const std::string& file) {
    return !names_shader(file) && lowercase(fs::path(file).extension().string()) != ".cellsmith";
  });
  if (!on_pane || photo == files.end() || !documents_.dialogs.empty()) return files;
  open_photo(*photo);
  return {};
}

RememberedPhoto ReferenceActions::to_remember() const {
  return {documents_.open.file().string(), reference_.opened ? reference_.opened->photo->file.string() : "",
          reference_.shown};
}

void ReferenceActions::recall() {
  const std::vector<RememberedPhoto>& photos = documents_.preferences.photos;
  const auto found = std::ranges::find(photos, documents_.open.file().string(), &RememberedPhoto::document);
  if (recalling_) reference_.loader.cancel();
  if (found != photos.end()) {
    if (found->photo != to_remember().photo) {
      close_photo();
      open_photo(found->photo);
      recalling_ = true;
    }
    reference_.shown = found->shown;
  }
  last_ = to_remember();
}

bool ReferenceActions::update() {
  const bool waited = !reference_.loader.wanted().empty();
  try {
    if (std::shared_ptr<const ReferencePhoto> photo = reference_.loader.take()) {
      reference_.opened.emplace(std::move(photo));
      last_ = {};
    }
  } catch (const Error& error) {
    // Nobody asked for one that is only recalled, so it must not stand in their way.
    if (recalling_) {
      documents_.notice.show("The reference photo did not open: " + std::string(error.what()) + ".");
    } else {
      documents_.dialogs.tell("That photo cannot be opened", as_sentence(error.what()));
    }
  }
  const bool waiting = !reference_.loader.wanted().empty();
  if (const RememberedPhoto latest = to_remember(); !waiting && std::exchange(last_, latest) != latest) {
    if (!latest.document.empty()) documents_.preferences.remember_photo(latest);
  }
  return waited && !waiting;
}

void ReferenceActions::show_tray(Tray tray) {
  reference_.shown = true;
  reference_.tray = tray;
  if (!reference_.opened && reference_.loader.wanted().empty()) browse();
}

std::optional<WritePlace> ReferenceActions::gradient_target() const {
  const OpenDocument& open = documents_.open;
  return nearest_place(gradient_places(open.document, documents_.catalog), {open.selected, reference_.write});
}

void ReferenceActions::choose_target(WritePlace place) {
  documents_.open.select(place.layer);
  reference_.write = place.write;
}

void ReferenceActions::apply_gradient() {
  const std::optional<WritePlace> target = gradient_target();
  if (!target || !reference_.opened) return;
  const std::vector<Stop>& stops = reference_.opened->gradient(reference_.stops);
  documents_.dialogs.attempt(
      [&] { documents_.notice.show(recolor_gradient(documents_.open.document, *target, stops, documents_.catalog)); });
}

}  // namespace cellsmith::editor
