#include "editor/panels/view_bar.hpp"

#include <algorithm>
#include <array>

#include "document/domains.hpp"
#include "editor/model/labels.hpp"
#include "editor/panels/command_widgets.hpp"
#include "editor/ui/menus.hpp"
#include "editor/ui/number_input.hpp"

namespace cellsmith::editor {
namespace {

using ui::px;

/// What the tools at the right of the bar take, at a scale of 1.
constexpr float view_tools_width = 360;

/// How many of the choices have tabs that fit, with room for a list of any that are left.
size_t tabs_that_fit(std::span<const Choice> choices, float room, float list_width) {
  float width = 0;
  for (const Choice& choice : choices) width += ui::segment_width(choice);
  if (width < room) return choices.size();
  size_t count = choices.size();
  while (count > 0 && width + list_width >= room) width -= ui::segment_width(choices[--count]);
  return count > 1 ? count : 0;
}

/// Tabs as far as there is room, and a list of the rest.
void draw_map_choice(std::optional<Map>& shown, Domain domain) {
  const std::vector<Map> maps = maps_of(domain);
  std::vector<Choice> choices{{"3D", lit_view_help(domain)}};
  for (const Map map : maps) choices.push_back({map_label(map), map_view_help});
  int chosen = shown ? 1 + static_cast<int>(std::ranges::find(maps, *shown) - maps.begin()) : 0;
  const float list_width = std::min(px(100), ui::available().x / 2);
  const auto tabs =
      static_cast<int>(tabs_that_fit(choices, ui::available().x - px(view_tools_width), list_width + px(4)));
  if (tabs > 0) ui::segments(std::span(choices).first(tabs), chosen);
  if (tabs < std::ssize(choices)) {
    if (tabs > 0) ImGui::SameLine(0, px(4));
    const auto rest = [&] { return std::vector<ui::ChoiceGroup>{{"", {choices.begin() + tabs, choices.end()}}}; };
    const Choice current = chosen < tabs ? Choice{"More", ""} : choices.at(chosen);
    if (const auto picked = ui::dropdown("map", "What the preview shows.", current, list_width, rest))
      chosen = tabs + picked->index;
  }
  shown = chosen == 0 ? std::nullopt : std::optional(maps.at(chosen - 1));
}

void draw_repeat_choice(int& repeat) {
  const std::array<Choice, 3> choices{
      {{"1×", "One tile."}, {"2×", "Two tiles each way."}, {"3×", "Three tiles each way."}}};
  int chosen = repeat - 1;
  ui::segments(choices, chosen, px(75));
  repeat = chosen + 1;
}

/// The built-in choices, then the user's last file, then the way to another.
struct StageList {
  std::vector<Choice> choices;
  const std::string& file;
  Choice browse;
  float width;

  /// Returns the position that was picked, with that of `browse` as -1. Picking the file again reads it anew.
  std::optional<int> draw(std::string_view name, std::string_view help, int built_in, bool own) {
    const size_t file_at = choices.size();
    if (!file.empty()) choices.push_back({std::filesystem::path(file).filename().string(), file});
    choices.push_back(browse);
    const auto list = [&] { return std::vector<ui::ChoiceGroup>{{"", choices}}; };
    const std::optional<ui::Picked> picked =
        ui::dropdown(name, help, choices.at(own ? file_at : built_in), width, list);
    if (!picked) return std::nullopt;
    return picked->index + 1 == std::ssize(choices) ? -1 : picked->index;
  }
};

void draw_shape_choice(const View& view, const StageActions& stage) {
  StageList list{shape_choices(),
                 stage.choices.mesh_file,
                 {"Your mesh…", "Shows the material on an OBJ file. You can also drop one on the window."},
                 px(88)};
  const std::optional<int> picked = list.draw("shape", "The shape that wears the material.",
                                              static_cast<int>(view.lit_view.shape), view.stage.mesh != nullptr);
  if (!picked) return;
  if (*picked < 0) return stage.browse_for_mesh();
  *picked < std::ssize(shape_names()) ? stage.use(static_cast<Shape>(*picked)) : stage.use_mesh(list.file);
}

void draw_environment_choice(const View& view, const StageActions& stage) {
  StageList list{
      environment_choices(),
      stage.choices.environment_file,
      {"Your panorama…", "Lights the material by an HDR or EXR file. You can also drop an HDR on the window."},
      px(80)};
  const std::optional<int> picked =
      list.draw("environment", "What lights the material, and what it mirrors.",
                static_cast<int>(view.lit_view.lighting), view.stage.environment != nullptr);
  if (!picked) return;
  if (*picked < 0) return stage.browse_for_environment();
  *picked < std::ssize(lighting_names()) ? stage.use(static_cast<Lighting>(*picked)) : stage.use_environment(list.file);
}

void draw_side_choice(View& view) {
  const std::array<Choice, 2> sides{{{"Globe", "The sphere from outside, lit.\nShortcut: V"},
                                     {"Sky", "The sphere from its centre, unlit.\nShortcut: V"}}};
  int chosen = view.lit_view.from_inside ? 1 : 0;
  if (ui::segments(sides, chosen, px(112))) view.look_from_inside(chosen == 1);
}

void draw_lit_controls(View& view, const StageActions& stage, bool roomy) {
  const bool volume = view.domain == Domain::volume;
  const bool sphere = view.domain == Domain::sphere;
  const bool repeats = volume || (roomy && !sphere);
  ui::align_right(px(volume   ? 86.0F
                     : sphere ? 202.0F
                              : 178.0F) +
                  (repeats ? px(75 + 6) : 0) + (volume ? 3.0F : 4.0F) * ImGui::GetFrameHeight());
  if (!volume) {
    sphere ? draw_side_choice(view) : draw_shape_choice(view, stage);
    ImGui::SameLine(0, px(4));
  }
  ImGui::BeginDisabled(view.lit_view.from_inside);
  draw_environment_choice(view, stage);
  ImGui::EndDisabled();
  ImGui::SameLine(0, px(6));
  if (repeats) {
    draw_repeat_choice(view.lit_view.repeat);
    ImGui::SameLine(0, px(6));
  }
  if (volume) return;
  const bool rigid = sphere ? view.lit_view.from_inside : view.stage.mesh != nullptr;
  float& displacement = view.lit_view.displacement;
  ImGui::BeginDisabled(rigid);
  if (ui::icon_button("displace", ui::Icon::relief,
                      "Moves the surface by the height map. Without it only the normal map shows the relief.",
                      displacement > 0 && !rigid)) {
    displacement = 1 - displacement;
  }
  ImGui::EndDisabled();
  ImGui::SameLine(0, 0);
}

/// Only a `plane` has marks and handles laid over it.
void draw_map_controls(MapView& view, bool plane) {
  ui::align_right(px(75 + 6) + (plane ? 8.0F : 5.0F) * ImGui::GetFrameHeight());
  draw_repeat_choice(view.repeat);
  ImGui::SameLine(0, px(6));
  ui::icon_toggle("shift", ui::Icon::shift, "Shifts the picture by half a tile, which brings its edges to the middle.",
                  view.shifted);
  ImGui::SameLine(0, 0);
  ui::icon_toggle("nearest", ui::Icon::pixels, "Shows hard pixels, with no filtering or mipmaps.", view.nearest);
  ImGui::SameLine(0, 0);
  if (!plane) return;
  ui::icon_toggle(
      "grid", ui::Icon::grid,
      "Shows the selected layer's grid of cells, before its warp, unless it is turned or mapped. Voronoi has none.",
      view.grid);
  ImGui::SameLine(0, 0);
  ui::icon_toggle("points", ui::Icon::points,
                  "Shows the selected layer's feature points, before its warp, unless it is turned or mapped.",
                  view.points);
  ImGui::SameLine(0, 0);
  ui::icon_toggle("handles", ui::Icon::handles,
                  "Shows handles that move, turn and size the selected layer, while the pointer is over the map.",
                  view.handles);
  ImGui::SameLine(0, 0);
}

}  // namespace

void draw_view_bar(View& view, const StageActions& stage, const Commands& commands, bool reference_shown) {
  draw_map_choice(view.map, view.domain);
  if (ui::available().x < px(404)) {
    ui::align_right(2 * ImGui::GetFrameHeight());
  } else {
    view.map ? draw_map_controls(view.map_view, view.domain == Domain::plane)
             : draw_lit_controls(view, stage, ui::available().x > px(484));
    ui::icon_toggle("plausible", ui::Icon::warning,
                    "Flags colours that are darker or brighter than any real material's.", view.flags_colors);
    ImGui::SameLine(0, 0);
  }
  command_button(commands, CommandId::reset_view, ui::Icon::fit);
  ImGui::SameLine(0, 0);
  command_button(commands, CommandId::toggle_reference, ui::Icon::photo, reference_shown);
}

}  // namespace cellsmith::editor
