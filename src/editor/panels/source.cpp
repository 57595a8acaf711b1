#include "editor/panels/source.hpp"

#include <fmt/ranges.h>

#include <algorithm>

#include "base/words.hpp"
#include "document/domains.hpp"
#include "document/edits.hpp"
#include "document/free_points.hpp"
#include "document/idle_inputs.hpp"
#include "editor/model/labels.hpp"
#include "editor/model/missing_files.hpp"
#include "editor/model/shader_faults.hpp"
#include "editor/panels/layer_picker.hpp"
#include "editor/panels/point_controls.hpp"
#include "editor/panels/sampler_rows.hpp"
#include "editor/ui/form.hpp"
#include "editor/ui/menus.hpp"
#include "glsl/import/user_source.hpp"

namespace cellsmith::editor {
namespace {

void draw_choice(OpenDocument& open, NoiseRole role, const Catalog& catalog, const SourceActions& sources) {
  const Noise& noise = *noise_in(*open.selected_layer(), role);
  constexpr const char* help = "The kind of noise.";
  const Domain domain = ui::rows_domain();
  std::vector<Choice> choices = choices_of(catalog.sources);
  std::erase_if(choices, [&](const Choice& choice) { return !source_belongs(catalog.source(choice.name), domain); });
  const auto built_in = std::ssize(choices);
  auto chosen = static_cast<int>(std::ranges::find(choices, noise.source, &Choice::name) - choices.begin());
  const Operator& current = catalog.source(noise.source);
  const bool own = names_user_file(current.name);
  if (own) choices.push_back({current.label(), current.name});
  if (domain == Domain::plane) choices.push_back({"An image file…", "A PNG, JPEG, TGA or EXR."});
  choices.push_back({"A shader file…", "A GLSL file of your own."});
  if (!ui::dropdown("source", help, choices, chosen, ui::row_label("Source", help))) return;
  if (chosen < built_in)
    return open.source_memory.change_source(open.document, open.selected, role, catalog.source(choices[chosen].name),
                                            catalog);
  const bool image = own && chosen == built_in ? current.image : chosen + 1 < std::ssize(choices);
  image ? sources.choose_image_source(role) : sources.choose_shader(role);
}

/// A volume shows its third count beside the other two, also where the document leaves that to its proportions.
void draw_cells_and_seed(const Document& document, const Layer& layer, Noise& noise) {
  Noise shown{.cells = noise.cells};
  if (document.domain == Domain::volume && noise.cells.down) shown.cells.deep = cells_deep(document, layer, noise);
  if (ui::field_rows(shown, {"cells"}, document.tile && document.domain != Domain::sphere)) noise.cells = shown.cells;
  ui::field_rows(noise, {"seed"});
}

void draw_missing(const std::filesystem::path& file, const SourceActions& sources) {
  const ui::Scope scope(file.filename().string());
  const ui::Button find{"Find…", "Asks where the file is now. Every value is kept."};
  ImGui::Dummy({ui::available().x - ui::button_width(find) - ui::px(4), ImGui::GetFrameHeight()});
  ui::draw_icon(ui::Icon::warning, {ui::item_min().x + ui::px(8), (ui::item_min().y + ui::item_max().y) / 2},
                ui::color::error);
  ui::draw_text(missing_label({file}, sources.library.catalog()), ui::item_min() + ui::px(24, 0), ui::item_max(),
                ui::color::error);
  ui::tooltip(damage_to(file, sources.library.catalog()).value_or(file.string()));
  ImGui::SameLine(0, ui::px(4));
  if (ui::button(find)) sources.find_missing(file);
}

void draw_image_row(Noise& noise, NoiseRole role, const Parameter& parameter, const Operator& source,
                    const SourceActions& sources) {
  const std::filesystem::path image = images_of(noise, source)[parameter.key];
  const auto fallback = source.fallbacks.find(parameter.key);
  const ui::Scope scope(parameter.key);
  const float width = ui::row_label(source.file ? "Image" : label_from_key(parameter.key), parameter.help);
  const std::string label = !image.empty()                       ? image.filename().string()
                            : fallback != source.fallbacks.end() ? "Reads " + fallback->second
                            : names_shader(noise.source)         ? "No image: reads black"
                                                                 : "Choose an image…";
  const std::string help = image.empty() ? "Chooses a PNG, JPEG, TGA or EXR file." : image.string();
  if (ui::button(
          {.label = label, .help = help, .width = image.empty() ? width : width - ImGui::GetFrameHeight() - ui::px(4)}))
    sources.choose_image(role, parameter.key);
  ui::landmark("choose");
  if (image.empty()) return;
  ImGui::SameLine(0, ui::px(4));
  if (ui::icon_button("clear", ui::Icon::close, "Takes the image away.")) noise.params[parameter.key] = std::string();
}

void draw_parameters(OpenDocument& open, NoiseRole role, const Catalog& catalog, const SourceActions& sources) {
  Noise& noise = *noise_in(*open.selected_layer(), role);
  const Operator& source = catalog.source(noise.source);
  const auto image_row = [&](const Parameter& parameter) { draw_image_row(noise, role, parameter, source, sources); };
  if (source.free_points) return draw_point_settings(open, role, catalog, image_row);
  draw_linked_settings(open, catalog, source.file ? without_sampler_settings(source) : source, values_of(noise, source),
                       [role](Layer& layer) -> Settings& { return noise_in(layer, role)->params; });
  if (source.file) return draw_sampler_rows(noise, source, image_row);
  for (const Parameter& parameter : source.parameters) {
    if (parameter.form == Form::image && parameter.applies.holds(values_of(noise, source))) image_row(parameter);
  }
}

void draw_unclaimed(Noise& noise, const Operator& source) {
  const std::vector<std::string> keys = unclaimed_keys(noise, source);
  if (keys.empty() || source.faulty) return;
  ui::paragraph(fmt::format("The shader no longer takes what was set for {}. It is kept in case that changes.",
                            fmt::join(keys, ", ")),
                ui::color::accent, ui::context().fonts.small());
  if (ui::button({"Forget it", "Drops from the document the values that the shader does not take."}))
    set_source(noise, source);
}

}  // namespace

void draw_source(OpenDocument& open, NoiseRole role, const Catalog& catalog, const SourceActions& sources) {
  Noise& noise = *noise_in(*open.selected_layer(), role);
  draw_choice(open, role, catalog, sources);
  for (const std::filesystem::path& file : missing_files(noise, catalog)) draw_missing(file, sources);
  const Operator& source = catalog.source(noise.source);
  const bool borrows = points_owner(open.document, open.selected, role, catalog) != open.selected;
  if (!source.uniform && !source.whole_shader() && !borrows)
    draw_cells_and_seed(open.document, *open.selected_layer(), noise);
  if (source.free_points && role == NoiseRole::layer) draw_point_rows(open, catalog);
  const ui::Scope scope("params");
  draw_parameters(open, role, catalog, sources);
  draw_unclaimed(noise, source);
  if (!source.file) return;
  std::vector<Diagnostic> warnings = source.file->warnings;
  for (std::string& words : idle_input_warnings(noise, source)) warnings.push_back({.text = std::move(words)});
  if (warnings.empty()) return;
  ui::paragraph(short_messages(warnings, open.document), ui::color::accent, ui::context().fonts.small());
}

}  // namespace cellsmith::editor
