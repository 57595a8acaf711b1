#include "base/words.hpp"
#include "document/edits.hpp"
#include "editor/actions.hpp"
#include "editor/dialogs/dialogs.hpp"
#include "editor/panels/panels.hpp"
#include "editor/shader_actions.hpp"
#include "editor/ui/form.hpp"

namespace cellsmith::editor {
namespace {

/// Finds a noise of the selected layer again when a dialog closes, or null: a reload may have replaced the document.
std::function<Noise*()> finder_of(App& app, const Noise& noise) {
  return [&app, of_warp = &noise != &app.work.selected_layer()->noise]() -> Noise* {
    Layer* layer = app.work.selected_layer();
    if (layer == nullptr) return nullptr;
    return !of_warp ? &layer->noise : layer->warp ? &layer->warp->noise : nullptr;
  };
}

void draw_choice(App& app, Noise& noise) {
  constexpr const char* help = "The kind of noise.";
  const std::vector<Operator>& sources = app.catalog().sources;
  std::vector<Choice> choices = choices_of(sources);
  auto chosen = static_cast<int>(std::ranges::find(sources, noise.source, &Operator::name) - sources.begin());
  if (const Operator& current = app.catalog().source(noise.source); current.file)
    choices.push_back({current.label(), current.name});
  choices.push_back({"A shader file…", "A GLSL file of your own."});
  if (!ui::dropdown("source", help, choices, chosen, ui::row_label("Source", help))) return;
  if (chosen < std::ssize(sources)) return set_source(noise, sources[chosen]);
  browse_for_shader(app, [find = finder_of(app, noise)](const Operator& source) {
    if (Noise* found = find()) set_source(*found, source);
  });
}

void draw_image_row(App& app, Noise& noise, const Parameter& parameter) {
  const ui::Scope scope(parameter.key);
  const std::filesystem::path image = std::get<std::string>(parameter.value_in(noise.params));
  const float width = ui::row_label(label_from_key(parameter.key), parameter.help);
  const std::string label = image.empty() ? "No image: reads black" : image.filename().string();
  const std::string help = image.empty() ? "Chooses a PNG or JPEG file." : image.string();
  const bool browse = ui::button(
      {.label = label, .help = help, .width = image.empty() ? width : width - ImGui::GetFrameHeight() - ui::px(4)});
  ui::landmark("choose");
  if (!image.empty()) {
    ImGui::SameLine(0, ui::px(4));
    if (ui::icon_button("clear", ui::Icon::close, "Takes the image away.")) noise.params[parameter.key] = std::string();
  }
  if (!browse) return;
  app.dialogs.push_back(file_browser(Browse::image, image.empty() ? browsing_folder(app) : image.parent_path(), "",
                                     [find = finder_of(app, noise), key = parameter.key](const auto& file) {
                                       if (Noise* found = find()) found->params[key] = file.string();
                                     }));
}

}  // namespace

void draw_source(App& app, Noise& noise) {
  draw_choice(app, noise);
  const Operator& source = app.catalog().source(noise.source);
  if (!source.uniform && !source.picture) ui::field_rows(noise, {}, app.work.document.tile);
  const ui::Scope scope("params");
  ui::settings_rows(source, noise.params);
  for (const Parameter& parameter : source.parameters) {
    if (parameter.form == Form::image) draw_image_row(app, noise, parameter);
  }
  ImGui::PushTextWrapPos(0);
  for (const std::string& warning : source.warnings)
    ui::text(warning.substr(warning.rfind('/', warning.find(": ")) + 1), ui::color::accent,
             ui::context().fonts.small());
  ImGui::PopTextWrapPos();
}

}  // namespace cellsmith::editor
