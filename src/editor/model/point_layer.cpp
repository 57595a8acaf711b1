#include "editor/model/point_layer.hpp"

#include <fmt/ranges.h>
#include <glm/common.hpp>

#include <utility>

#include "base/fail.hpp"
#include "base/words.hpp"
#include "document/free_points.hpp"
#include "document/movement.hpp"
#include "document/placing.hpp"

namespace cellsmith::editor {

bool has_free_points(const Document& document, size_t index, const Catalog& catalog) {
  return index < document.layers.size() && !document.layers[index].group &&
         catalog.source(document.layers[index].noise.source).free_points;
}

PointLayer::PointLayer(Document& document, size_t index, const Catalog& catalog)
    : document_(document),
      catalog_(catalog),
      index_(index),
      owner_(points_owner(document, index, NoiseRole::layer, catalog)),
      cells_(cell_counts(document, layer(), document.layers[owner_].noise, catalog)) {}

glm::dvec2 PointLayer::shares_at(glm::dvec2 place) const {
  // Finer than a pixel of the largest picture, and short in a file.
  constexpr double steps = 1e6;
  // Where the picture does not tile, the points may repeat only some way past its edge.
  const glm::dvec2 span = glm::dvec2(period_of_points(cells_)) / cells_;
  return glm::round(steps * glm::mod(glm::fract(place) + layer().offset / cells_, span)) / steps;
}

glm::dvec2 PointLayer::scrolled(double phase) const { return scroll_at(layer(), phase); }

Document PointLayer::at_rest() const {
  Document still = document_;
  if (std::optional<Motion>& motion = still.layers[index_].motion) motion->amount = 0;
  return still;
}

int PointLayer::add(glm::dvec2 place) const {
  const int number = add_point(edits(), shares_at(place));
  // A layer that takes these points may split their cells where their owner does not.
  for (size_t i = 0; i < document_.layers.size(); ++i) {
    if (!has_free_points(document_, i, catalog_) || points_owner(document_, i, NoiseRole::layer, catalog_) != owner_)
      continue;
    const Layer sharer = with_borrowed_points(document_, i, catalog_);
    if (free_point_count(document_, sharer, sharer.noise, catalog_) <= limits::free_points) continue;
    remove_point(edits(), number);
    fail("no room for another point: the limit is {}, with those of a second level", limits::free_points);
  }
  return number;
}

void PointLayer::remove_all() const {
  edits() = {};
  for (int number = 0, end = made(); number < end; ++number) remove_point(edits(), number);
}

int PointLayer::made() const {
  const glm::dvec2 period = period_of_points(cells_);
  return static_cast<int>(glm::min(period.x * period.y, double{limits::free_points}));
}

/// Edits outlast a change of the cells, so a point that was moved may no longer be one that the source makes.
PointLayer::Tally PointLayer::tally() const {
  const int end = made();
  Tally result;
  for (const auto& [number, shares] : edits().placed) {
    if (!edits().removed.contains(number)) ++(number < end ? result.moved : result.added);
  }
  for (const int number : edits().removed) result.removed += number < end ? 1 : 0;
  return result;
}

size_t PointLayer::count() const {
  const Tally done = tally();
  return made() + done.added - done.removed;
}

std::string PointLayer::summary() const {
  const Tally done = tally();
  std::vector<std::string> parts;
  for (const auto& [many, word] : {std::pair(done.added, "added"), {done.moved, "moved"}, {done.removed, "removed"}}) {
    if (many > 0) parts.push_back(fmt::format("{} {}", many, word));
  }
  const size_t total = count();
  return fmt::format("{} point{}{}{}", total, total == 1 ? "" : "s", parts.empty() ? "" : ": ", fmt::join(parts, ", "));
}

std::string PointLayer::obstacle() const {
  if (lies_plain(layer())) return {};
  const char* remedy = layer().rotate != 0 ? "This layer is turned. Set Rotate to 0"
                       : layer().mapping != Mapping::plain
                           ? "This layer is mapped. Set Mapping to plain"
                           : "Another layer's cells place this one. Clear \"In cells of\"";
  return fmt::format("{} while you edit its points.", remedy);
}

std::string PointLayer::caveat() const {
  if (layer().warp || !layer().shift_by.empty()) return "The points are shown before the layer's warp and shift.";
  if (layer().motion.value_or(Motion()).amount > 0) return "Each point circles round its mark.";
  if (owner_ != index_) return fmt::format("These are the points of {}.", in_quotes(document_.layers[owner_].name));
  return {};
}

}  // namespace cellsmith::editor
