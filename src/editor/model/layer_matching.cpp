#include "editor/model/layer_matching.hpp"

namespace cellsmith::editor {

std::vector<std::optional<size_t>> match_layers(const std::vector<Layer>& before, const std::vector<Layer>& after) {
  std::vector<std::optional<size_t>> places(after.size());
  std::vector<bool> taken(before.size());
  const auto match_by = [&](const auto& same) {
    for (size_t i = 0; i < after.size(); ++i) {
      for (size_t old = 0; old < before.size() && !places[i]; ++old) {
        if (taken[old] || !same(before[old], after[i])) continue;
        places[i] = old;
        taken[old] = true;
      }
    }
  };
  match_by(std::equal_to());
  match_by([](const Layer& first, const Layer& second) { return first.name == second.name; });
  match_by([](const Layer& first, const Layer& second) { return first.noise == second.noise; });
  return places;
}

}  // namespace cellsmith::editor
