#include "editor/model/export_memory.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/paths.hpp"
#include "base/words.hpp"
#include "editor/model/export_images.hpp"
#include "editor/model/missing_files.hpp"
#include "export/input_guard.hpp"

namespace cellsmith::editor {
namespace fs = std::filesystem;
namespace {

constexpr size_t most_export_places = 200;

/// As a document's folder is once it has been saved and read again.
std::string whole_folder(const std::string& folder) {
  const fs::path path = full_path(folder);
  return (path.has_filename() ? path : path.parent_path()).string();
}

std::string export_place(const ExportSetup& setup) {
  std::set<std::string> patterns;
  for (const ExportImage& image : images_for({}, setup)) patterns.insert(image.name);
  std::string place = fmt::format("{}/{}", whole_folder(setup.folder), file_name_from(setup.name));
  for (const std::string& pattern : patterns) place += "|" + pattern;
  return place;
}

/// Another material's images, for one that may not glow or shine as that did, nor have its layers.
std::vector<ExportImage> images_suiting(const Document& document, const ExportSetup& last) {
  std::vector<ExportImage> images = last.images;
  std::erase_if(images, [&](const ExportImage& image) { return misses_layer(image, document); });
  if (last.target != Target::maps) return images;
  if (images.empty()) return usual_images(document);
  std::set<Map> maps;
  for (const ExportImage& image : images) {
    if (image != ExportImage{.map = image.map}) return images;
    maps.insert(image.map);
  }
  return usual_images(document, maps);
}

/// For a document that was never exported. A flat material's images and size would not suit a volume or a sphere.
ExportSetup setup_after(const ExportSetup& last, const Document& document) {
  if (document.domain != Domain::plane) {
    ExportSetup setup{.directx = last.directx, .dither = last.dither, .recipe = last.recipe};
    choose_target(setup, last.target, document);
    return suited_to(document, setup);
  }
  // The animation is not handed on, and without it nobody wants a GIF.
  return {.target = last.target,
          .images = images_suiting(document, last),
          .format = last.format == Format::gif ? Format::png8 : last.format,
          .height_format = last.height_format == Format::gif ? Format::png16 : last.height_format,
          .directx = last.directx,
          .dither = last.dither,
          .recipe = last.recipe,
          .width = last.width,
          .samples = last.samples};
}

}  // namespace

ExportSetup starting_setup(const OpenDocument& open, const ExportSetup& last) {
  ExportSetup setup = open.document.exported.value_or(setup_after(last, open.document));
  if (setup.folder.empty() || is_foreign_path(setup.folder)) setup.folder = last.folder;
  if (setup.folder.empty()) setup.folder = whole_folder((open.file().parent_path() / ".").string());
  if (trim(setup.name).empty()) setup.name = file_name_from(open.title());
  return setup;
}

void ExportDraft::keep(const ExportSetup& edited, const ExportSetup& start, const Document& document) {
  edited_ = edited;
  start_ = start;
  exported_ = document.exported;
}

ExportSetup ExportDraft::resume(const ExportSetup& start, const Document& document) const {
  if (!edited_ || exported_ != document.exported) return start;
  ExportSetup setup = *edited_;
  if (setup.folder == start_.folder) setup.folder = start.folder;
  if (setup.name == start_.name) setup.name = start.name;
  if (setup.target == start.target && setup.images == start_.images) setup.images = start.images;
  return setup;
}

ExportSetup remember_export(ExportSetup setup, OpenDocument& open, Preferences& preferences) {
  setup.folder = whole_folder(setup.folder);
  if (trim(setup.name).empty()) setup.name = file_name_from(open.title());
  std::vector<std::string>& places = preferences.export_places;
  std::erase(places, export_place(setup));
  places.insert(places.begin(), export_place(setup));
  places.resize(std::min(places.size(), most_export_places));
  preferences.exporting.folder = setup.folder;
  if (open.document.domain == Domain::plane) preferences.exporting = setup;
  ExportSetup& kept = open.document.exported.emplace(setup);
  // A copy of the file then writes files of its own, and not over the original's.
  if (!open.file().empty() && setup.name == file_name_from(open.title())) kept.name.clear();
  return setup;
}

bool is_agreed(const ExportSetup& setup, const Preferences& preferences) {
  return std::ranges::count(preferences.export_places, export_place(setup)) > 0;
}

void check_export(const ExportPlan& plan, const ShaderLibrary& library, const fs::path& own_file) {
  refuse_while_missing(plan.document, library.catalog(), "nothing can be exported");
  refuse_to_replace_inputs(plan.outputs, plan.document, library, {own_file});
}

}  // namespace cellsmith::editor
