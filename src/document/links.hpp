#pragma once

#include <type_traits>

#include "cellsmith/document/document.hpp"
#include "document/place.hpp"

namespace cellsmith {

/// A place where a layer names another.
struct Link {
  Place place;
  std::string_view verb;  ///< What the other does to it, as in "masked".
  bool used = true;       ///< A mask that reads the height keeps a name that it does not use.
};

/// Calls `visit(name, link)` for each, with places that start from `place`. `AnyLayer` is Layer, const or not.
/// If `visit` returns a bool, false cuts the link, and a mask goes with it.
template <class AnyLayer, class Visit>
void for_each_link(AnyLayer& layer, const Visit& visit, const Place& place = {}) {
  const auto offer = [&](auto& holder, auto& name, const Link& link) {
    if constexpr (std::is_void_v<decltype(visit(name, link))>) {
      visit(name, link);
    } else if (!visit(name, link)) {
      holder = {};
    }
  };
  const auto offer_mask = [&](auto& mask, const Place& owner) {
    if (mask) offer(mask, mask->layer, {owner / "mask" / "layer", "masked", mask->read != Read::height});
  };
  if (!layer.shift_by.empty()) offer(layer.shift_by, layer.shift_by, {place / "shift_by", "shifted"});
  offer_mask(layer.mask, place);
  for (size_t i = 0; i < layer.writes.size(); ++i) offer_mask(layer.writes[i].mask, place / "writes" / i);
}

}  // namespace cellsmith
