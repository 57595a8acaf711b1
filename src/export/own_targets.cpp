#include "export/own_targets.hpp"

#include <fmt/ranges.h>

#include <algorithm>

#include "base/disk.hpp"
#include "base/fail.hpp"
#include "base/files.hpp"
#include "base/folders.hpp"
#include "base/words.hpp"
#include "cellsmith/document/limits.hpp"
#include "document/export_json.hpp"
#include "export/export_plan.hpp"
#include "export/file_names.hpp"
#include "export/target.hpp"

namespace cellsmith {
namespace fs = std::filesystem;

void adopt_target(ExportSetup& setup, const ExportSetup& target) {
  setup.target = target.target;
  setup.images = target.images;
  if (!facts_of(target.target).normal) setup.directx = target.directx;
  setup.format = target.format;
  setup.height_format = target.height_format;
}

bool follows_target(const ExportSetup& setup, const ExportSetup& target) {
  ExportSetup adopted = setup;
  adopt_target(adopted, target);
  return adopted == setup;
}

ExportSetup load_target(const fs::path& file) {
  const std::string text = read_file(file, limits::file_bytes);
  return (Place() / file.string()).blame([&] {
    const Json tree = parse_json(text);
    ExportSetup target;
    adopt_target(target, read_export({tree, Place()}, {}));
    check_export_setup(target, Place());
    return target;
  });
}

std::string target_summary(const ExportSetup& target) {
  std::vector<std::string> names;
  for (const ExportImage& image : images_for({}, target))
    names.push_back(file_name_from(with_map_word(image.name, packing_of({}, image).name)));
  return fmt::format("Your own: {}.", fmt::join(names, ", "));
}

OwnTargets::OwnTargets() : folder_(data_folder() / "targets") {}

std::vector<std::string> OwnTargets::names() const {
  std::vector<std::string> found;
  for (const fs::path& entry : entries_of(folder_)) {
    std::string name = entry.stem().string();
    if (entry.extension() == ".json" && file_name_from(name) == name && !find_word(name, target_names()))
      found.push_back(std::move(name));
  }
  std::ranges::sort(found, {}, lowercase);
  return found;
}

fs::path OwnTargets::file_of(std::string_view name) const {
  name = trim(name);
  if (name.empty()) fail("a target needs a name");
  if (find_word(name, target_names())) fail("{} is a built-in target; choose another name", in_quotes(name));
  if (name.find_first_of("{}") != std::string_view::npos) fail("a target's name cannot hold braces");
  const std::vector<std::string> known = names();
  const std::optional<size_t> same = find_word(name, known);
  return folder_ / (same ? known[*same] + ".json" : file_name_for(name, {}, "json"));
}

void OwnTargets::save(std::string_view name, const ExportSetup& setup) const {
  const fs::path file = file_of(name);
  const Json whole = export_tree(setup, {});
  Json tree;
  for (const char* key : {"target", "format", "height_format", "directx", "images"}) tree[key] = whole.at(key);
  tree["directx"] = export_normal(setup) == NormalConvention::directx;
  make_folder(folder_);
  write_file(file, format_json(tree));
}

void OwnTargets::remove(std::string_view name) const {
  const fs::path file = file_of(name);
  if (const std::error_code error = remove_file(file)) fail("cannot delete {}: {}", file.string(), error.message());
}

}  // namespace cellsmith
