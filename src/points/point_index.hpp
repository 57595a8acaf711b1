#pragma once

#include "points/point_spec.hpp"
#include "points/rivals.hpp"

namespace cellsmith {

/// What was found for one box.
struct BoxList {
  Shortlist list;
  bool whole = true;     ///< If not, the list is empty, and only smaller boxes can be given one.
  bool settled = false;  ///< Smaller boxes would have much the same.
};

/// A grid with about one point to a box, whose crowded boxes are quartered until each has a short list.
struct PointIndex {
  struct Node {
    Box box;
    size_t quarters = 0;   ///< The first of four nodes, row by row, or 0 for one that has a list.
    Shortlist candidates;  ///< The owners first.
  };

  Box extent;
  glm::ivec2 boxes{1, 1};
  std::vector<Node> nodes;  ///< The grid's come first, row by row.

  /// The node with the list for a place in the extent.
  const Node& node_at(glm::dvec2 place) const;
};

/// A length that few lists pass if each box holds about one point.
size_t usual_list_length(const PointQuery& query);

/// With a period the points repeat, and the extent is that period. Throws Error if the lists would not fit in memory.
PointIndex index_of(std::span<const glm::dvec2> points, const Box& extent, std::optional<glm::dvec2> period,
                    const PointQuery& query);

/// One box, whose list has all that any of the index's has.
PointIndex flattened(const PointIndex& index);

/// Throws Error if a table of this many rows is too large.
void check_table_rows(size_t rows);

}  // namespace cellsmith
