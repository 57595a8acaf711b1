#include "editor/dialogs/export_rows.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <span>

#include "cellsmith/document/limits.hpp"
#include "document/domains.hpp"
#include "editor/model/export_images.hpp"
#include "editor/ui/form.hpp"
#include "editor/ui/menus.hpp"
#include "export/engine_files.hpp"
#include "export/export_plan.hpp"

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

void labelled_switch(std::string_view name, std::string_view label, std::string_view help, bool& value) {
  ui::checkbox(name, help, value);
  ImGui::SameLine();
  ImGui::AlignTextToFramePadding();
  ui::text(label);
}

bool format_row(const char* label, const char* help, Format& format, const std::vector<Format>& offered) {
  const auto describe = [](Format each) { return Choice{facts_of(each).label, facts_of(each).help}; };
  return value_list(label, help, format, offered, describe, ui::row_label(label, help));
}

/// A list of the ways that `count` cells fill a sheet. `usual` is what 0 columns stand for.
void columns_list(const char* help, int& columns, int count, int usual, float width) {
  std::vector<int> divisors;
  for (int each = 1; each <= count; ++each) {
    if (count % each == 0) divisors.push_back(each);
  }
  int shown = columns > 0 ? columns : usual;
  const auto describe = [&](int each) { return Choice{fmt::format("{} across, {} down", each, count / each)}; };
  if (value_list("columns", help, shown, divisors, describe, width)) columns = shown;
}

/// The pixels of one picture, and a volume's slices.
glm::ivec3 shown_size(const Document& document, const ExportSetup& setup) {
  const NameParts parts = name_parts(document, setup, "", {});
  return {parts.size, parts.slices};
}

void draw_size_list(ExportSetup& setup, const Document& document, const char* help, float width) {
  constexpr int custom = -1;
  const bool volume = document.domain == Domain::volume;
  std::vector<int> widths{0};
  for (int side = volume ? 32 : 256; side <= largest_export_side(document.domain, setup.layout); side *= 2)
    widths.push_back(side);
  const bool listed = setup.height == 0 && setup.slices == 0 && std::ranges::count(widths, setup.width) > 0;
  int chosen = listed ? setup.width : widths.emplace_back(custom);
  const auto describe = [&](int each) {
    if (each <= 0) return Choice{each == custom ? "Custom" : "The document's"};
    const glm::ivec3 size = shown_size(document, {.width = each, .layout = setup.layout});
    if (size == glm::ivec3(size.x)) return Choice{fmt::format("{} cubed", size.x)};
    return Choice{fmt::format("{} × {}", size.x, size.y) + (volume ? fmt::format(" × {}", size.z) : "")};
  };
  if (!value_list("Size", help, chosen, widths, describe, width) || chosen == custom) return;
  setup.width = chosen;
  setup.height = setup.slices = 0;
}

void draw_size_row(ExportSetup& setup, const Document& document) {
  constexpr std::array names{"across", "down", "deep"};
  constexpr std::array helps{"Pixels across.", "Pixels down.", "Slices."};
  const bool cube = is_cube(setup.layout);
  const char* help = cube ? "Of each face, in pixels." : "In pixels. The listed sizes keep the document's proportions.";
  const int axes = document.domain == Domain::volume ? 3 : 2;
  const float width = ui::row_label("Size", help);
  const float each = std::floor(width / (axes == 3 ? 5.5F : 4.0F));
  draw_size_list(setup, document, help, width - static_cast<float>(axes) * (each + gap()));
  const Interval sides{1, static_cast<double>(largest_export_side(document.domain, setup.layout))};
  glm::ivec3 size = shown_size(document, setup);
  for (int axis = 0; axis < axes; ++axis) {
    ImGui::SameLine(0, gap());
    if (!count_input(names.at(axis), helps.at(axis), size[axis], sides, std::nullopt, each)) continue;
    setup.width = cube ? size[axis] : size.x;
    setup.height = cube ? 0 : size.y;
    setup.slices = size.z;
  }
}

void draw_animation_row(ExportSetup& setup, const Document& document, const Catalog& catalog, bool flat) {
  using enum Animation;
  const std::array<Choice, 4> all{
      {{"Still", "The moment that is shown."},
       {"Sequence", "One loop, as numbered files."},
       {"Flipbook", "One loop, with the frames of each map on one sheet."},
       {"Animated", "One loop, as a GIF or an animated PNG of each map. Format chooses which."}}};
  const std::vector<Animation> kinds =
      flat ? std::vector{still, frames, flipbook, animated} : std::vector{still, frames, animated};
  std::vector<Choice> choices(kinds.size());
  std::ranges::transform(kinds, choices.begin(), [&](Animation kind) { return all.at(static_cast<size_t>(kind)); });
  auto chosen = static_cast<int>(std::ranges::find(kinds, setup.animation) - kinds.begin());
  if (segment_row("Animation", "A loop starts at the moment that is shown, and repeats no frame.", chosen, choices))
    choose_animation(setup, kinds.at(chosen), document, catalog);
}

/// Beside the count is how fast the frames play, or how they lie on a sheet.
void draw_frames_row(ExportSetup& setup, const Document& document, bool flat) {
  constexpr const char* help = "How many pictures share one loop.";
  const bool animated = setup.animation == Animation::animated;
  const float width = ui::row_label("Frames", help);
  const float half = std::floor((width - gap()) / 2);
  ImGui::BeginDisabled(setup.animation == Animation::still);
  const Interval slider{1, animated ? std::clamp(std::floor(50 * document.loop), 2.0, double{limits::frames}) : 64};
  if (count_input("frames", help, setup.frames, {1, limits::frames}, slider, flat || animated ? half : width) && flat)
    setup.columns = 0;
  ImGui::EndDisabled();
  if (animated) {
    ImGui::SameLine();
    ImGui::AlignTextToFramePadding();
    ui::text(setup.frames == 1 ? "A still picture"
                               : fmt::format("{:.4g} a second, for {:.4g} s",
                                             std::round(100 * setup.frames / document.loop) / 100, document.loop),
             ui::color::label);
  } else if (flat) {
    ImGui::SameLine(0, gap());
    ImGui::BeginDisabled(setup.animation != Animation::flipbook);
    columns_list("How the frames lie on the sheet.", setup.columns, setup.frames,
                 sheet_grid({setup.frames, true}, {1, 1}).x, width - gap() - half);
    ImGui::EndDisabled();
  }
}

}  // namespace

void draw_size_rows(ExportSetup& setup, const Document& document) {
  const int slices = export_voxels(document, setup).z;
  draw_size_row(setup, document);
  if (export_voxels(document, setup).z != slices) setup.columns = 0;

  constexpr const char* samples_help = "For each pixel. More smooths hard edges, and takes as many times as long.";
  const auto describe_samples = [&](int each) {
    return Choice{each == 0 ? fmt::format("The document's: {}", document.samples) : std::to_string(each)};
  };
  value_list("Samples", samples_help, setup.samples, {0, 1, 4, 9, 16}, describe_samples,
             ui::row_label("Samples", samples_help));
}

void draw_layout_rows(ExportSetup& setup, const Document& document, std::string_view note) {
  using enum FileLayout;
  if (document.domain == Domain::plane) return;
  const bool volume = document.domain == Domain::volume;
  const std::vector<FileLayout> layouts = volume ? std::vector{whole, slices} : std::vector{whole, faces, cube};
  const std::vector<Choice> choices =
      volume ? std::vector<Choice>{{"One file", "A sheet of slices, or in DDS and KTX2 a 3D texture."},
                                   {"Numbered slices", "A file for each slice."}}
             : std::vector<Choice>{{"Globe", "One equirectangular picture, for a sphere's UVs or a panoramic sky."},
                                   {"Six faces", "A file for each face of a cube."},
                                   {"Cube map", "The six faces in one file: a strip, or in DDS and KTX2 a cube map."}};
  auto chosen = static_cast<int>(std::ranges::find(layouts, setup.layout) - layouts.begin());
  if (segment_row("Layout", "How each map is shared among files.", chosen, choices))
    choose_layout(setup, layouts.at(chosen), document);

  const ui::Scope scope("Sheet");
  const char* help = volume ? "How the slices lie on the sheet." : "How the faces lie on the sheet.";
  const glm::ivec3 voxels = export_voxels(document, setup);
  const bool joined = setup.layout == (volume ? whole : cube);
  int idle = 0;
  ImGui::BeginDisabled(!joined || (stacks(setup.format) && stacks(setup.height_format)));
  columns_list(help, joined ? setup.columns : idle, volume ? voxels.z : 6, volume ? usual_columns(voxels) : 6,
               ui::row_label("Sheet", help));
  ImGui::EndDisabled();
  ui::row_note("note", note, "What to tell the engine when you import it.");
}

void draw_format_rows(ExportSetup& setup, const Document& document, const Catalog& catalog) {
  using enum Format;
  std::vector<Format> offered{png8, png16, exr, tga, jpeg, dds8, dds16, ktx8, ktx16, raw, gif};
  std::vector<Format> for_height{png16, exr, r16, png8, tga, jpeg, dds8, dds16, ktx8, ktx16, raw};
  if (accepts(setup.target, gif)) for_height.push_back(gif);
  std::erase_if(offered, [&](Format format) { return !accepts(setup.target, format); });
  if (setup.animation == Animation::animated) offered = for_height = {png8, png16, gif};
  if (Format format = setup.format; format_row("Format", "Of every image but the height.", format, offered)) {
    choose_format(setup, format);
    if (format == gif && setup.animation == Animation::still)
      choose_animation(setup, Animation::animated, document, catalog);
  }
  const char* height_help = setup.target == Target::unity
                                ? "For a terrain, choose the .raw file, which Import Raw takes as it is."
                                : "An 8-bit height shows steps when it displaces a surface.";
  format_row("Height format", height_help, setup.height_format, for_height);

  bool directx = export_normal(setup) == NormalConvention::directx;
  ImGui::BeginDisabled(facts_of(setup.target).normal.has_value());
  const std::array<Choice, 2> conventions{
      {{"OpenGL", "Green up: Godot, Unity, Blender and glTF."}, {"DirectX", "Green down: Unreal."}}};
  if (belongs(Map::normal, document.domain) &&
      segment_row("Normals", "Which way green points. An engine's target sets it.", directx, conventions))
    setup.directx = directx;
  ImGui::EndDisabled();

  ui::row_label("Options", "For the images that can take them.");
  labelled_switch("dither", "Dither", "Hides the bands in 8-bit colours.", setup.dither);
  ImGui::SameLine(0, ui::px(24));
  labelled_switch("recipe", "Recipe", "Keeps the document inside each PNG, so that opening one restores every slider.",
                  setup.recipe);
}

void draw_series_rows(ExportSetup& setup, const Document& document, const Catalog& catalog) {
  const bool flat = document.domain != Domain::volume && !is_cube(setup.layout);
  draw_animation_row(setup, document, catalog, flat);
  draw_frames_row(setup, document, flat);

  constexpr const char* seeds_help = "Makes a variant for each, as in 1..50 or 3, 7, 12. Empty for the document's own.";
  ui::text_input("seeds", seeds_help, setup.seeds, ui::row_label("Seeds", seeds_help));
  if (setup.seeds.empty() && !ImGui::IsItemActive())
    ui::draw_text("The document's, or a list such as 1..50", ui::item_min() + ui::px(8, 0), ui::item_max(),
                  ui::color::faint);
}

}  // namespace cellsmith::editor
