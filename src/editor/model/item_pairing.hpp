#pragma once

#include <optional>
#include <vector>

#include "cellsmith/document/color.hpp"

namespace cellsmith::editor {

/// Pairs the items of a list after an edit with those before it, by one test after another. None is paired twice.
class Pairing {
 public:
  Pairing(size_t before, size_t after) : places(after), taken_(before) {}

  /// `same` is given a position before and one after.
  template <class Test>
  void by(const Test& same) {
    for (size_t i = 0; i < places.size(); ++i) {
      for (size_t old = 0; old < taken_.size() && !places[i]; ++old) {
        if (taken_[old] || !same(old, i)) continue;
        places[i] = old;
        taken_[old] = true;
      }
    }
  }

  std::vector<std::optional<size_t>> places;

 private:
  std::vector<bool> taken_;
};

/// For each item of a list after one edit, its position before, or nothing if it is new. An item that has changed is
/// known by its place, or if it is a stop by its colour.
template <class Item>
std::vector<std::optional<size_t>> pair_items(const std::vector<Item>& before, const std::vector<Item>& after) {
  Pairing pairing(before.size(), after.size());
  const auto stays = [&](size_t old, size_t i) { return before.size() == after.size() && old == i; };
  pairing.by([&](size_t old, size_t i) { return stays(old, i) && before[old] == after[i]; });
  pairing.by([&](size_t old, size_t i) { return before[old] == after[i]; });
  if constexpr (std::is_same_v<Item, Stop>) {
    pairing.by([&](size_t old, size_t i) { return stays(old, i) && before[old].position == after[i].position; });
    pairing.by(
        [&](size_t old, size_t i) { return before.size() == after.size() && before[old].color == after[i].color; });
  }
  pairing.by(stays);
  return pairing.places;
}

}  // namespace cellsmith::editor
