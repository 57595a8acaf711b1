#include "points/point_table.hpp"

#include <cmath>

namespace cellsmith {
namespace {

constexpr size_t rows_of_set = 3;
constexpr size_t rows_of_head = 2;

/// For each point, and from it, a box round all that it may own.
std::vector<Box> cell_extents(const PointIndex& index, size_t count) {
  std::vector<Box> extents(count);
  for (const PointIndex::Node& node : index.nodes) {
    for (const Candidate& one : node.candidates) {
      if (one.owner()) extents[one.index] = extents[one.index].joined(node.box.moved(-one.at));
    }
  }
  return extents;
}

}  // namespace

PointTable::PointTable(size_t sets, const PointQuery& query, bool flat)
    : query_(query), flat_(flat), rows_(sets * rows_of_set, glm::vec4(0)) {}

size_t PointTable::reserve(size_t rows) {
  check_table_rows(rows_.size() + rows);
  rows_.resize(rows_.size() + rows, glm::vec4(0));
  return rows_.size() - rows;
}

void PointTable::add(const PointSet& set, const PointSpec& spec) {
  const glm::dvec2 period(spec.strewing.period);
  const PointIndex index = index_of(places_of(set), {.high = period}, period, query_);
  const size_t head = added_++ * rows_of_set;
  rows_[head] = glm::dvec4(period, spec.zoom);
  const size_t inner_heads = reserve(spec.split > 0 ? set.size() * rows_of_head : 0);
  const auto row_of = [&](const Candidate& one) {
    const FreePoint& point = set[one.index].point;
    return glm::vec4(one.at, point.number,
                     spec.split > 0 ? static_cast<double>(inner_heads + one.index * rows_of_head) : point.size);
  };
  const double exponent = std::isinf(query_.exponent) ? 0 : query_.exponent;
  if (flat_) {
    write(flattened(index), head + 1, exponent, row_of);
  } else {
    write(index, head + 1, exponent, row_of);
  }
  if (spec.split == 0) return;
  const std::vector<Box> extents = cell_extents(index, set.size());
  for (size_t i = 0; i < set.size(); ++i) write_inner(set[i], extents[i], inner_heads + i * rows_of_head);
}

void PointTable::write_inner(const OuterPoint& outer, const Box& extent, size_t head) {
  const Points places = places_of(outer.inner);
  PointIndex index{.extent{{0, 0}, {1, 1}}, .nodes{{}}};
  // A point that a tie leaves with no cell has no extent.
  if (!flat_ && places.size() > usual_list_length(query_) && extent.low != extent.high) {
    Box reached = extent;
    for (const glm::dvec2& place : places) reached = reached.joined({place, place});
    // A border may come closest outside the cell, but no further off than halfway between its two points.
    const double margin = query_.borders ? std::sqrt(squared(reached.high - reached.low)) : 0;
    index = index_of(places, {reached.low - margin, reached.high + margin}, std::nullopt, query_);
  } else {
    for (int i = 0; i < std::ssize(places); ++i) index.nodes.front().candidates.push_back({places[i], i});
  }
  write(index, head, outer.point.size, [&](const Candidate& one) {
    return glm::vec4(one.at, outer.inner[one.index].number, outer.inner[one.index].size);
  });
}

/// A query for borders looks for the nearest point among the owners alone.
void PointTable::write(const PointIndex& index, size_t head, double extra, const RowOf& row_of) {
  const size_t first = reserve(index.nodes.size());
  rows_[head] = glm::dvec4(index.extent.low, glm::dvec2(index.boxes) / (index.extent.high - index.extent.low));
  rows_[head + 1] = glm::dvec4(index.boxes, first, extra);
  for (size_t i = 0; i < index.nodes.size(); ++i) {
    const std::vector<Candidate>& list = index.nodes[i].candidates;
    if (index.nodes[i].quarters > 0) {
      rows_[first + i] = glm::vec4(first + index.nodes[i].quarters, -1, 0, 0);
      continue;
    }
    const size_t start = reserve(list.size());
    std::ranges::transform(list, rows_.begin() + static_cast<std::ptrdiff_t>(start), row_of);
    const auto near = query_.borders ? std::ranges::count_if(list, &Candidate::owner) : std::ssize(list);
    rows_[first + i] = glm::vec4(list.empty() ? 0 : start, near, list.size(), 0);
  }
}

}  // namespace cellsmith
