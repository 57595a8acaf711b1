#include <glm/geometric.hpp>
#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <numbers>

#include "shaders/cell_measures.hpp"
#include "support/statistics.hpp"

namespace cellsmith::test {
namespace {

using std::numbers::pi;

/// Corners on an ellipse, clockwise from its top, with every second one drawn in to `inner`. It is turned
/// anticlockwise.
std::vector<glm::dvec2> corners_on_ellipse(glm::dvec2 reach, int count, double inner, double degrees) {
  const glm::dvec2 right(std::cos(degrees * pi / 180), -std::sin(degrees * pi / 180));
  std::vector<glm::dvec2> corners;
  for (int i = 0; i < count; ++i) {
    const double angle = 2 * pi * i / count;
    const glm::dvec2 corner = (i % 2 == 0 ? 1 : inner) * reach * glm::dvec2(std::sin(angle), -std::cos(angle));
    corners.push_back(corner.x * right + corner.y * glm::dvec2(-right.y, right.x));
  }
  return corners;
}

/// The distance to the nearest side, for a place that a ray's crossings show to be inside.
double depth_in_polygon(glm::dvec2 place, const std::vector<glm::dvec2>& corners) {
  double least = 1;
  bool inside = false;
  glm::dvec2 from = corners.back() - place;
  for (const glm::dvec2 corner : corners) {
    const glm::dvec2 side = corner - place - from;
    const double share = std::clamp(-glm::dot(from, side) / glm::dot(side, side), 0.0, 1.0);
    least = std::min(least, glm::length(from + share * side));
    if ((from.y > 0) != (from.y + side.y > 0) && from.x - from.y * side.x / side.y > 0) inside = !inside;
    from += side;
  }
  return inside ? least : 0;
}

/// In one cell that is twice as wide as it is high.
void expect_outline(std::string_view params, const std::vector<glm::dvec2>& corners, double tolerance) {
  Document document = lone("shape", fmt::format(R"("output": "edge", "rounding": 0, {})", params), "[1, 1]", 21);
  document.size.x = 42;
  const Image wanted = image_of(document.size, [&](double x, double y) {
    return depth_in_polygon({2 * x - 1, y - 0.5}, corners);
  });
  EXPECT_LT(largest_difference(raw_values(document), wanted), tolerance) << params;
}

TEST(Shape, MeasuresTheTrueDistanceToItsOutlineInAnOblongCell) {
  expect_outline(R"("aspect": 1)", corners_on_ellipse({0.4, 0.4}, 120, 1, 0), 2e-4);
  expect_outline(R"("aspect": 2, "angle": 10)", corners_on_ellipse({0.8, 0.4}, 120, 1, 10), 4e-4);
  expect_outline(R"("aspect": 0.25)", corners_on_ellipse({0.1, 0.4}, 120, 1, 0), 2e-4);
  expect_outline(R"("form": "box", "aspect": 2)", {{-0.8, -0.4}, {0.8, -0.4}, {0.8, 0.4}, {-0.8, 0.4}}, 1e-5);
  for (const int sides : {3, 6, 24}) {
    expect_outline(fmt::format(R"("form": "polygon", "sides": {}, "aspect": 1.5, "angle": 20)", sides),
                   corners_on_ellipse({0.6, 0.4}, sides, 1, 20), 2e-5);
    expect_outline(fmt::format(R"("form": "star", "sides": {}, "notch": 0.4, "aspect": 1.5, "angle": -25)", sides),
                   corners_on_ellipse({0.6, 0.4}, 2 * sides, 0.6 * std::cos(pi / sides), -25), 2e-5);
  }
}

TEST(Shape, KeepsThatDistanceWhenRoundedAndStrewn) {
  for (const char* form : {"box", "polygon", "star", "ring"}) {
    for (const double rounding : {0.4, 1.0}) {
      const std::string params = fmt::format(R"("output": "edge", "form": "{}", "rounding": {}, "aspect": 1.3,
          "size": 0.7, "thickness": 0.6, "jitter": 1, "size_spread": 0.2, "angle_spread": 1)",
                                             form, rounding);
      EXPECT_LT(worst_edge_error(raw_noise(lone("shape", params, "[2, 3]", 150)), 50), 0.9) << params;
    }
  }
}

TEST(Shape, APolygonThatIsWhollyRoundedIsItsInnerCircle) {
  const Image circle = raw_values(lone("shape", R"("output": "edge", "size": 0.4)", "1", 32));
  const Image triangle =
      raw_values(lone("shape", R"("output": "edge", "form": "polygon", "sides": 3, "rounding": 1)", "1", 32));
  EXPECT_LT(largest_difference(circle, triangle), 1e-5);
}

TEST(Shape, IsNotCutOffWhereItLeavesItsCell) {
  for (const char* params : {R"("size": 1, "angle": 45)", R"("size": 1.5, "angle_spread": 1, "jitter": 1)",
                             R"("layout": "staggered", "size": 1, "angle_spread": 1)"}) {
    const Image depths =
        raw_values(lone("shape", fmt::format(R"("form": "box", "output": "edge", {})", params), "[3, 3]", 96));
    EXPECT_LT(largest_step(crop(depths, {.size{97, 97}})), 1.001 / 32) << params;
  }
}

TEST(Shape, CoversEachPixelByItsShareOfTheShape) {
  for (const int side : {16, 21, 64}) {
    const Image solid = raw_values(lone("shape", "", "1", side));
    EXPECT_NEAR(mean(solid), pi * 0.4 * 0.4, 0.003) << side;
    EXPECT_GT(count_levels(solid), 4) << side;
  }
}

TEST(Shape, LeavesBareGroundEmpty) {
  const Image noise = raw_noise(lone("shape", R"("output": "edge", "density": 0.3)", "32", 96));
  int shapes = 0;
  for (size_t i = 0; i < noise.values.size(); i += 4) ASSERT_EQ(noise.values[i] > 0, noise.values[i + 1] > 0);
  for (int i = 0; i < 32 * 32; ++i) shapes += noise.at(i % 32 * 3 + 1, i / 32 * 3 + 1) > 0 ? 1 : 0;
  EXPECT_NEAR(shapes, 0.3 * 32 * 32, 45);
}

TEST(Shape, RisesAsABevelOrAHemisphere) {
  const auto from_radius = [](double (*height)(double)) {
    return image_of({32, 32}, [=](double x, double y) { return height(std::hypot(x - 0.5, y - 0.5) / 0.4); });
  };
  EXPECT_LT(largest_difference(raw_values(lone("shape", R"("output": "bevel", "bevel": 0.1)", "1", 32)),
                               from_radius([](double r) { return std::clamp(4 * (1 - r), 0.0, 1.0); })),
            1e-4);
  EXPECT_LT(largest_difference(raw_values(lone("shape", R"("output": "dome")", "1", 32)),
                               from_radius([](double r) { return std::sqrt(std::max(1 - r * r, 0.0)); })),
            1e-4);
}

}  // namespace
}  // namespace cellsmith::test
