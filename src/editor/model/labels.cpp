#include "editor/model/labels.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <cctype>

#include "base/words.hpp"
#include "cellsmith/document/fields.hpp"
#include "document/groups.hpp"
#include "document/reads.hpp"

namespace cellsmith::editor {
namespace {

const Field<Write>& write_field(std::string_view key) {
  return *std::ranges::find(fields<Write>(), key, [](const Field<Write>& field) { return field.parameter.key; });
}

}  // namespace

std::string map_label(Map map) { return map == Map::ao ? "Occlusion" : label_from_key(name_of(map)); }

const char* lit_view_help(Domain domain) {
  if (domain == Domain::plane) return "The material, lit, on a shape.";
  return domain == Domain::volume ? "The volume, ray-marched as a cloud or a solid."
                                  : "The sphere, as a globe or a sky.";
}

std::vector<Choice> shape_choices() { return {{"Plane", ""}, {"Sphere", ""}, {"Cube", ""}, {"Cylinder", ""}}; }

std::vector<Choice> environment_choices() {
  return {{"Studio", "Soft boxes in a grey room, which keep colours true."},
          {"Sky", "A high sun, and clouds."},
          {"Sunset", "A low, warm sun."},
          {"Interior", "A room with windows and a lamp."}};
}

std::string size_label(const Document& document) {
  const std::string flat = fmt::format("{} × {}", document.size.x, document.size.y);
  return document.domain == Domain::volume ? fmt::format("{} × {}", flat, volume_size(document).z) : flat;
}

std::string layer_summary(const Document& document, size_t index) {
  const Layer& layer = document.layers[index];
  const std::string share = layer.opacity < 1 ? fmt::format("{:.0f}% · ", 100 * layer.opacity) : "";
  if (layer.group) {
    const size_t count = index - first_of(document, index);
    return fmt::format("{}{} layer{}{}{}", share, count, count == 1 ? "" : "s",
                       layer.group->meet == Meet::height ? " · by height" : "", layer.mask ? " · masked" : "");
  }
  std::vector<std::string> maps;
  for (const Map map : all_maps) {
    if (std::ranges::count(layer.writes, map, &Write::map) > 0) maps.push_back(name_of(map));
  }
  if (maps.empty()) maps.emplace_back("mask only");
  return fmt::format("{}{} · {}", share, std::filesystem::path(layer.noise.source).filename().string(),
                     fmt::join(maps, ", "));
}

std::string write_summary(const Write& write) {
  std::vector<std::string> parts;
  if (write.blend != Blend::normal) parts.push_back(std::get<std::string>(write_field("blend").get(write)));
  if (write.read != Read::value) parts.push_back("by " + name_of(write.read));
  if (write.mask)
    parts.push_back("masked by " + (reads_layer(write.mask->read) ? write.mask->layer : name_of(write.mask->read)));
  return fmt::format("{}", fmt::join(parts, ", "));
}

std::string as_sentence(std::string message) {
  if (!message.empty()) message.front() = static_cast<char>(std::toupper(static_cast<unsigned char>(message.front())));
  return message + ".";
}

std::vector<Choice> choices_of(const std::vector<Operator>& operators) {
  std::vector<Choice> choices;
  choices.reserve(operators.size());
  for (const Operator& entry : operators) choices.push_back({entry.name, entry.help});
  return choices;
}

std::string name_files(const std::vector<std::filesystem::path>& files, size_t most, std::string_view separator) {
  std::string text;
  for (size_t i = 0; i < std::min(files.size(), most); ++i)
    text += fmt::format("{}{}", i == 0 ? "" : separator, files[i].filename().string());
  return files.size() > most ? fmt::format("{}{}and {} more", text, separator, files.size() - most) : text;
}

}  // namespace cellsmith::editor
