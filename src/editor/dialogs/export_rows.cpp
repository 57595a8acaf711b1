#include "editor/dialogs/export_rows.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <span>

#include "cellsmith/document/limits.hpp"
#include "editor/model/labels.hpp"
#include "editor/ui/form.hpp"

namespace cellsmith::editor {
namespace {

float gap() { return ui::px(4); }

/// A list of values. One that is not offered shows as an empty box.
template <class Item, class Describe>
bool value_list(const char* name, const char* help, Item& value, const std::vector<Item>& offered, Describe describe,
                float width) {
  std::vector<Choice> choices(offered.size());
  std::ranges::transform(offered, choices.begin(), describe);
  auto chosen = static_cast<int>(std::ranges::find(offered, value) - offered.begin());
  if (!ui::dropdown(name, help, choices, chosen, width)) return false;
  value = offered[chosen];
  return true;
}

/// A labelled row of buttons, one for each value of an enum or a bool.
template <class Item>
bool segment_row(const char* label, const char* help, Item& value, std::span<const Choice> choices) {
  const ui::Scope scope(label);
  auto chosen = static_cast<int>(value);
  if (!ui::segments(choices, chosen, ui::row_label(label, help))) return false;
  value = static_cast<Item>(chosen);
  return true;
}

bool count_input(const char* name, const char* help, int& value, Interval range, std::optional<Interval> slider,
                 float width) {
  double edited = value;
  if (!ui::number_input({name, help, range, slider, true, width}, edited)) return false;
  value = static_cast<int>(edited);
  return true;
}

/// Switches in three columns, after a row's label.
class SwitchGrid {
 public:
  SwitchGrid(const char* label, const char* help) : column_(std::floor(ui::row_label(label, help) / 3)) {}

  bool add(std::string_view name, std::string_view label, std::string_view help, bool& value, bool faint = false) {
    if (count_ % 3 > 0) ImGui::SameLine();
    ImGui::SetCursorScreenPos({left_ + static_cast<float>(count_++ % 3) * column_, ui::cursor().y});
    const bool changed = ui::checkbox(name, help, value);
    ImGui::SameLine();
    ImGui::AlignTextToFramePadding();
    ui::text(label, faint ? ui::color::faint : ui::color::text);
    return changed;
  }

 private:
  float column_;
  float left_ = ui::cursor().x;
  int count_ = 0;
};

void format_row(const char* label, const char* help, Format& format, const std::vector<Format>& offered) {
  const auto describe = [](Format each) { return Choice{facts_of(each).label, facts_of(each).help}; };
  value_list(label, help, format, offered, describe, ui::row_label(label, help));
}

/// Whether any file of the export holds the map.
bool is_exported(Map map, const std::vector<Packing>& packings) {
  return std::ranges::any_of(
      packings, [&](const Packing& packing) { return std::ranges::count(packing.channels, map, &Channel::map) > 0; });
}

}  // namespace

void draw_target_row(ExportSettings& settings) {
  std::array<Choice, all_targets.size()> choices;
  std::ranges::transform(all_targets, choices.begin(), [](Target target) {
    return Choice{facts_of(target).label, facts_of(target).help};
  });
  segment_row("Target", "What will read the files.", settings.target, choices);
  if (!accepts(settings.target, settings.format)) settings.format = Format::png8;
}

void draw_size_rows(ExportSettings& settings, const Document& document) {
  constexpr const char* size_help = "In pixels. The listed sizes keep the document's proportions.";
  const float width = ui::row_label("Size", size_help);
  const float quarter = std::floor(width / 4);
  constexpr int custom = -1;
  std::vector<int> widths{0, 256, 512, 1024, 2048, 4096, 8192, limits::image_side};
  const bool listed = settings.extent.height == 0 && std::ranges::count(widths, settings.width) > 0;
  int chosen = listed ? settings.width : widths.emplace_back(custom);
  const auto describe_size = [&](int each) {
    if (each <= 0) return Choice{each == custom ? "Custom" : "The document's"};
    const glm::ivec2 size = export_size(document, {.width = each});
    return Choice{fmt::format("{} × {}", size.x, size.y)};
  };
  if (value_list("Size", size_help, chosen, widths, describe_size, width - 2 * (quarter + gap()))) {
    settings.width = chosen;
    settings.extent.height = 0;
  }
  glm::ivec2 size = export_size(document, settings);
  for (const int axis : {0, 1}) {
    ImGui::SameLine(0, gap());
    if (!count_input(axis == 0 ? "across" : "down", axis == 0 ? "Pixels across." : "Pixels down.", size[axis],
                     {1, limits::image_side}, std::nullopt, quarter))
      continue;
    settings.width = size.x;
    settings.extent.height = size.y;
  }

  constexpr const char* samples_help = "For each pixel. More smooths hard edges, and takes as many times as long.";
  const auto describe_samples = [&](int each) {
    return Choice{each == 0 ? fmt::format("The document's: {}", document.samples) : std::to_string(each)};
  };
  value_list("Samples", samples_help, settings.samples, {0, 1, 4, 9, 16}, describe_samples,
             ui::row_label("Samples", samples_help));
}

void draw_format_rows(ExportSettings& settings) {
  using enum Format;
  std::vector<Format> offered{png8, png16, exr, tga, jpeg};
  std::erase_if(offered, [&](Format format) { return !accepts(settings.target, format); });
  format_row("Format", "Of every image but the height.", settings.format, offered);
  format_row("Height format", "An 8-bit height shows steps when it displaces a surface.", settings.height_format,
             {png16, exr, r16, png8, tga, jpeg});

  bool directx = export_normal(settings) == NormalConvention::directx;
  ImGui::BeginDisabled(facts_of(settings.target).normal.has_value());
  const std::array<Choice, 2> conventions{
      {{"OpenGL", "Green up: Godot, Unity, Blender and glTF."}, {"DirectX", "Green down: Unreal."}}};
  if (segment_row("Normals", "Which way green points. An engine's target sets it.", directx, conventions))
    settings.directx = directx;
  ImGui::EndDisabled();

  SwitchGrid options("Options", "For the images that can take them.");
  options.add("dither", "Dither", "Hides the bands in 8-bit colours.", settings.dither);
  options.add("recipe", "Recipe", "Keeps the document inside each PNG, so that opening one restores every slider.",
              settings.recipe);
}

void draw_map_rows(ExportSettings& settings, const Document& document) {
  const bool packed = settings.target != Target::maps;
  const std::vector<Packing> packings = packings_of(document, settings.target, settings.maps);
  SwitchGrid grid("Maps", packed ? "The target chooses and packs them." : "Each is one file.");
  ImGui::BeginDisabled(packed);
  for (const Map map : all_maps) {
    const bool used = uses_map(document, map);
    bool wanted = packed ? is_exported(map, packings) : settings.maps.contains(map);
    const char* help = used ? "Writes this map." : "No layer writes this map, so it would be flat.";
    if (!grid.add(name_of(map), map_label(map), help, wanted, !used)) continue;
    settings.maps.erase(map);
    if (wanted) settings.maps.insert(map);
  }
  ImGui::EndDisabled();
}

void draw_series_rows(ExportExtent& extent) {
  const std::array<Choice, 3> kinds{{{"Still", "The moment that is shown."},
                                     {"Sequence", "One loop, as numbered files."},
                                     {"Flipbook", "One loop, with the frames of each map on one sheet."}}};
  segment_row("Animation", "A loop starts at the moment that is shown, and repeats no frame.", extent.animation, kinds);

  constexpr const char* frames_help = "How many pictures share one loop.";
  const float width = ui::row_label("Frames", frames_help);
  const float half = std::floor((width - gap()) / 2);
  ImGui::BeginDisabled(extent.animation == Animation::still);
  if (count_input("frames", frames_help, extent.frames, {1, limits::frames}, Interval{1, 64}, half)) extent.columns = 0;
  ImGui::EndDisabled();
  ImGui::SameLine(0, gap());
  std::vector<int> divisors;
  for (int columns = 1; columns <= extent.frames; ++columns) {
    if (extent.frames % columns == 0) divisors.push_back(columns);
  }
  int columns = sheet_grid({extent.frames, true, extent.columns}, {1, 1}).x;
  const auto describe = [&](int each) { return Choice{fmt::format("{} across, {} down", each, extent.frames / each)}; };
  ImGui::BeginDisabled(extent.animation != Animation::flipbook);
  if (value_list("columns", "How the frames lie on the sheet.", columns, divisors, describe, width - gap() - half))
    extent.columns = columns;
  ImGui::EndDisabled();

  constexpr const char* seeds_help = "Makes a variant for each, as in 1..50 or 3, 7, 12. Empty for the document's own.";
  ui::text_input("seeds", seeds_help, extent.seeds, ui::row_label("Seeds", seeds_help));
  if (extent.seeds.empty() && !ImGui::IsItemActive())
    ui::draw_text("The document's, or a list such as 1..50", ui::item_min() + ui::px(8, 0), ui::item_max(),
                  ui::color::faint);
}

}  // namespace cellsmith::editor
