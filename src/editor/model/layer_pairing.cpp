#include "editor/model/layer_pairing.hpp"

#include "editor/model/item_pairing.hpp"

namespace cellsmith::editor {
namespace {

/// For each layer, the names of the groups round it and then its own.
std::vector<std::vector<std::string_view>> name_paths(const std::vector<Layer>& layers) {
  std::vector<std::vector<std::string_view>> paths(layers.size());
  std::vector<std::string_view> path;
  for (size_t index = layers.size(); index-- > 0;) {
    path.resize(layers[index].depth);
    path.emplace_back(layers[index].name);
    paths[index] = path;
  }
  return paths;
}

}  // namespace

std::vector<std::optional<size_t>> pair_layers(const std::vector<Layer>& before, const std::vector<Layer>& after) {
  Pairing pairing(before.size(), after.size());
  const auto pair_by = [&](const auto& same) {
    pairing.by([&](size_t old, size_t i) {
      return before[old].group.has_value() == after[i].group.has_value() && same(old, i);
    });
  };
  const auto old_paths = name_paths(before);
  const auto paths = name_paths(after);
  pair_by([&](size_t old, size_t i) { return old_paths[old] == paths[i] && before[old] == after[i]; });
  pair_by([&](size_t old, size_t i) { return old_paths[old] == paths[i]; });
  pair_by([&](size_t old, size_t i) { return before[old].name == after[i].name; });
  pair_by([&](size_t old, size_t i) { return before[old].noise == after[i].noise; });
  return pairing.places;
}

}  // namespace cellsmith::editor
