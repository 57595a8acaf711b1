#include "editor/app.hpp"

#include "base/words.hpp"
#include "cellsmith/base/error.hpp"
#include "document/edits.hpp"
#include "editor/dialogs/dialogs.hpp"
#include "editor/model/clock.hpp"

namespace cellsmith::editor {

App::App(ShaderLibrary library, Preferences stored, const std::filesystem::path& recovery_folder)
    : renderer(std::move(library)),
      preferences(std::move(stored)),
      autosave(recovery_folder),
      preview(renderer.pipeline()),
      studies(renderer.pipeline()) {}

bool App::attempt(const std::function<void()>& action) {
  try {
    action();
    return true;
  } catch (const Error& error) {
    dialogs.push_back(error_dialog(error.what()));
    return false;
  }
}

std::string map_label(Map map) { return map == Map::ao ? "Occlusion" : label_from_key(name_of(map)); }

void App::notify(std::string text) {
  constexpr double seconds_shown = 8;
  notice = {std::move(text), now() + seconds_shown};
}

void App::select(size_t layer) {
  work.selected = std::min(layer, std::max<size_t>(work.document.layers.size(), 1) - 1);
  if (tab == Tab::material) tab = Tab::noise;
}

bool App::timed() const {
  return std::ranges::any_of(work.document.layers, [&](const Layer& layer) { return reads_clock(layer, catalog()); });
}

Moment App::moment() const {
  return {playback.phase(), (timed() ? playback.laps() : playback.phase()) * work.document.loop};
}

Scene App::scene() {
  Scene result{work.solo ? soloed(work.document, work.selected) : work.document, moment(), shown_map};
  result.shader_revision = renderer.pipeline().revision();
  if (!shown_map) {
    result.view = lit_view;
    result.viewport = glm::max(glm::ivec2(viewport.size), 1);
  }
  return result;
}

}  // namespace cellsmith::editor
