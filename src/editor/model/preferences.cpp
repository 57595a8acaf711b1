#include "editor/model/preferences.hpp"

#include <algorithm>

#include "base/files.hpp"
#include "base/words.hpp"
#include "cellsmith/base/error.hpp"
#include "cellsmith/document/limits.hpp"
#include "document/json_tree.hpp"

namespace cellsmith::editor {
namespace {

constexpr size_t most_recent_files = 10;

/// The one list of what is stored. `visit` gets each key and value, and the range of a number.
template <class Stored, class Visit>
void for_each_preference(Stored& preferences, Visit visit) {
  visit("window_width", preferences.window.x, Interval{640, 16384});
  visit("window_height", preferences.window.y, Interval{400, 16384});
  visit("left_pane", preferences.left_pane, Interval{100, 2000});
  visit("right_pane", preferences.right_pane, Interval{100, 2000});
  visit("scale", preferences.scale, Interval{0.5, 4});
  visit("recent_files", preferences.recent_files, Interval{});
  visit("export_folder", preferences.exporting.folder, Interval{});
  visit("export_width", preferences.exporting.width, Interval{0, limits::image_side});
  visit("export_samples", preferences.exporting.samples, Interval{0, limits::samples});
  visit("export_target", preferences.exporting.target, Interval{0, all_targets.size() - 1});
  visit("export_format", preferences.exporting.format, Interval{0, all_formats.size() - 1});
  visit("export_height_format", preferences.exporting.height_format, Interval{0, all_formats.size() - 1});
  visit("export_dither", preferences.exporting.dither, Interval{});
  visit("export_recipe", preferences.exporting.recipe, Interval{});
  visit("export_directx", preferences.exporting.directx, Interval{});
  visit("export_maps", preferences.exporting.maps, Interval{});
}

template <class Stored>
void read(const Json& json, Stored& value, Interval range) {
  if constexpr (std::is_scalar_v<Stored> && !std::is_same_v<Stored, bool>) {
    if (json.get<double>() < range.low || json.get<double>() > range.high) return;
  }
  value = json.get<Stored>();
}

void read(const Json& json, std::set<Map>& maps, Interval /*range*/) {
  const auto names = json.get<std::vector<std::string>>();
  maps.clear();
  for (const std::string& name : names) {
    if (const auto index = find_word(name, map_names())) maps.insert(static_cast<Map>(*index));
  }
}

template <class Stored>
Json written(const Stored& value) {
  return value;
}

Json written(const std::set<Map>& maps) {
  Json names = Json::array();
  for (const Map map : maps) names.push_back(name_of(map));
  return names;
}

}  // namespace

Preferences Preferences::load(const std::filesystem::path& file) {
  Preferences preferences;
  Json tree;
  try {
    tree = parse_json(read_file(file, limits::file_bytes));
  } catch (const Error&) {
    return preferences;
  }
  for_each_preference(preferences, [&](const char* key, auto& value, Interval range) {
    try {
      read(tree.at(key), value, range);
    } catch (const Json::exception&) {
      // One bad value should not cost the others.
    }
  });
  preferences.recent_files.resize(std::min(preferences.recent_files.size(), most_recent_files));
  return preferences;
}

void Preferences::save(const std::filesystem::path& file) const {
  Json tree;
  for_each_preference(*this,
                      [&](const char* key, const auto& value, Interval /*range*/) { tree[key] = written(value); });
  std::error_code ignored;
  std::filesystem::create_directories(file.parent_path(), ignored);
  write_file(file, format_json(tree));
}

void Preferences::remember_file(const std::filesystem::path& file) {
  std::erase(recent_files, file.string());
  recent_files.insert(recent_files.begin(), file.string());
  if (recent_files.size() > most_recent_files) recent_files.pop_back();
}

}  // namespace cellsmith::editor
