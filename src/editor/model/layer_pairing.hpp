#pragma once

#include "cellsmith/document/document.hpp"

namespace cellsmith::editor {

/// For each layer of `after`, its place in `before`, or nothing if it is new. Layers have no identity of their own,
/// so this goes by their names in their groups, then by their names alone, and then by their noises. No place is given
/// twice.
std::vector<std::optional<size_t>> pair_layers(const std::vector<Layer>& before, const std::vector<Layer>& after);

}  // namespace cellsmith::editor
