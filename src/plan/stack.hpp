#pragma once

#include <span>

#include "plan/reading.hpp"
#include "plan/subject.hpp"

namespace cellsmith {

/// A stack, or a part of one, before its inputs are passes.
struct Stack {
  StackPass work;
  std::vector<Reading> read;    ///< What each of `work.layers` is.
  std::vector<size_t> writers;  ///< The document's layer behind each of `work.runs`.
  std::optional<size_t> aside;  ///< The earlier part that `work.aside` is to be.

  /// The slot of a reading, which is added if it is new.
  Slot slot_of(const Reading& reading, const LayerInput& input);
};

/// The steps behind some maps of a valid document, up to a point. With `standalone`, a layer that shifts another is
/// read before it, and no mask is stored.
Stack stack_of(const Document& document, std::span<const Map> maps, const Catalog& catalog, bool standalone,
               StackPoint until = {});

/// The stack as far as a mask, and then that mask in the opacity map.
Stack stack_of_mask(const Document& document, const MaskProbe& probe, const Catalog& catalog);

/// What a Reading of a layer's coverage is: the product of its mask and those behind that, which read only layers.
Stack stack_of_coverage(const Document& document, size_t layer, const Catalog& catalog);

/// Where a layer or a group lands, in the height map. Throws Error if no map is free to carry that.
Stack stack_of_landing(const Document& document, size_t layer, const Catalog& catalog);

}  // namespace cellsmith
