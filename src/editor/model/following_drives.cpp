#include "editor/model/following_drives.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/numbers.hpp"
#include "base/words.hpp"
#include "document/control_edits.hpp"
#include "document/drives.hpp"
#include "editor/model/item_pairing.hpp"

namespace cellsmith::editor {
namespace {

/// Rewrites the keys under `list` for where its items are now, and empties those of an item that has gone.
template <class Item>
std::vector<std::optional<size_t>> follow_list(const std::string& list, const std::vector<Item>& before,
                                               const std::vector<Item>& after, std::vector<Drive>& drives) {
  std::vector<std::optional<size_t>> places = pair_items(before, after);
  for (Drive& drive : drives) {
    if (!drive.key.starts_with(list + ".")) continue;
    std::string_view rest = std::string_view(drive.key).substr(list.size() + 1);
    const std::optional<size_t> old = parse_number<size_t>(take_key_part(rest));
    const auto now = std::ranges::find(places, old);
    drive.key =
        now == places.end() ? "" : fmt::format("{}.{}{}{}", list, now - places.begin(), rest.empty() ? "" : ".", rest);
  }
  return places;
}

void follow_lists(const Layer& before, Layer& after) {
  follow_list("filters", before.filters, after.filters, after.drives);
  follow_list("tone", before.tone, after.tone, after.drives);
  const auto places = follow_list("writes", before.writes, after.writes, after.drives);
  for (size_t i = 0; i < places.size(); ++i) {
    const std::optional<size_t> place = places[i];
    if (!place) continue;
    const Write& old = before.writes[*place];
    const Write& write = after.writes[i];
    follow_list(fmt::format("writes.{}.tone", i), old.tone, write.tone, after.drives);
    if (old.gradient && write.gradient)
      follow_list(fmt::format("writes.{}.gradient.stops", i), old.gradient->stops, write.gradient->stops, after.drives);
  }
}

}  // namespace

std::string follow_drives(const Document& before, Document& after, const Catalog& catalog) {
  if (after.controls.empty() || after == before) return {};
  if (before.controls == after.controls && before.layers.size() == after.layers.size()) {
    for (size_t i = 0; i < after.layers.size(); ++i) {
      const Layer& old = before.layers[i];
      Layer& layer = after.layers[i];
      // Layers that change places keep their lists as they are.
      const bool moved = std::ranges::count(before.layers, layer) > 0;
      if (!moved && old.name == layer.name && old.depth == layer.depth && old.drives == layer.drives)
        follow_lists(old, layer);
    }
  }
  const Document unsettled = after;
  settle_drives(after, catalog);
  for (const Control& control : after.controls) {
    const size_t lost = count_drives(unsettled, control.name) - count_drives(after, control.name);
    if (lost > 0) {
      return fmt::format("The control {} no longer drives the {} that you changed.", in_quotes(control.name),
                         lost == 1 ? "setting" : "settings");
    }
  }
  return {};
}

}  // namespace cellsmith::editor
