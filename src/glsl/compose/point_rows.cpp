#include "glsl/compose/point_rows.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "glsl/text/spelling.hpp"
#include "points/point_table.hpp"

namespace cellsmith {

std::vector<glm::vec4> rows_for_text(const PointsPass& work) {
  PointTable table(work.sets.size(), work.query, true);
  for (const PointSpec& spec : work.sets) {
    const Strewing& strewing = spec.strewing;
    const Density even({}, strewing);
    Points points = strewn(strewing, even);
    for (int round = 0; round < strewing.relax; ++round)
      points = relaxed(points, Torus(strewing.period), even, std::min(strewing.relax - round, 1.0));
    table.add(edited_set(points, spec), spec);
  }
  return table.rows();
}

std::string point_rows_text(const std::vector<glm::vec4>& rows) {
  if (rows.empty()) return "";
  std::string text =
      fmt::format("\n{}\n\nconst vec4 POINT_ROWS[{}] = vec4[](", section_rule("Free points"), rows.size());
  for (size_t i = 0; i < rows.size(); ++i)
    text += fmt::format("{}{}{}", i == 0 ? "" : ",", i % 2 == 0 ? "\n    " : " ", literal(glm::dvec4(rows[i])));
  return text + ");\n\nvec4 point_row(int row) { return POINT_ROWS[point_table + row]; }\n";
}

}  // namespace cellsmith
