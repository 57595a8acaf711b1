#pragma once

#include <glm/vec4.hpp>

#include <functional>

#include "points/point_index.hpp"
#include "points/point_set.hpp"

namespace cellsmith {

/// Sets of points and their indices, in the rows that shaders/lib/point_search.glsl reads.
class PointTable {
 public:
  /// For a shader's text, `flat` puts each set in one list, which takes far fewer rows and more time for each pixel.
  PointTable(size_t sets, const PointQuery& query, bool flat = false);

  /// Throws Error if the rows become more than a texture is allowed.
  void add(const PointSet& set, const PointSpec& spec);

  const std::vector<glm::vec4>& rows() const { return rows_; }

 private:
  using RowOf = std::function<glm::vec4(const Candidate&)>;

  size_t reserve(size_t rows);
  void write(const PointIndex& index, size_t head, double extra, const RowOf& row_of);
  void write_inner(const OuterPoint& outer, const Box& extent, size_t head);

  PointQuery query_;
  bool flat_;
  size_t added_ = 0;
  std::vector<glm::vec4> rows_;
};

}  // namespace cellsmith
