#pragma once

#include "plan/plan.hpp"

namespace cellsmith {

/// A stack, or a part of one, before its inputs are passes.
struct Stack {
  StackPass work;
  std::vector<size_t> read;     ///< The document's layer behind each of `work.layers`.
  std::vector<size_t> writers;  ///< And behind each of `work.runs`.

  /// The slot of a layer, which is added if it is new.
  Slot slot_of(size_t layer, const LayerInput& input);
};

/// The steps behind some maps of a valid document. With `shifters_too`, a layer that shifts another is read before it.
Stack stack_of(const Document& document, std::span<const Map> maps, const Catalog& catalog, bool shifters_too);

/// For each map, a key that changes only with what goes into that one. `inputs` has a key for each layer that is read.
std::map<Map, Key> map_keys(const StackPass& stack, std::span<const Key> inputs);

}  // namespace cellsmith
