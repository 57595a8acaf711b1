#include <fmt/ranges.h>

#include <utility>

#include "cellsmith/gl/headless_context.hpp"
#include "cellsmith/render/renderer.hpp"
#include "cli/arguments.hpp"

namespace cellsmith::cli {
namespace {

template <int size>
std::string listed(const glm::vec<size, double>& numbers) {
  return fmt::format("[{}]", fmt::join(&numbers.x, &numbers.x + size, ", "));
}

template <class Point>
void print_list(std::string_view key, const std::vector<Point>& points) {
  fmt::print(R"(, "{}": [)", key);
  const char* separator = "";
  for (const Point& point : points) fmt::print("{}\n  {}", std::exchange(separator, ","), listed(point));
  fmt::print("\n]");
}

void print_numbers(std::string_view key, const std::vector<int>& numbers) {
  if (!numbers.empty()) fmt::print(R"(, "{}": [{}])", key, fmt::join(numbers, ", "));
}

template <class Points>
void print_points(std::string_view extent, const Points& found) {
  fmt::print(R"({{"{}": {})", extent, listed(found.period));
  print_list("points", found.points);
  if constexpr (std::is_same_v<Points, FeaturePoints>) {
    print_numbers("numbers", found.numbers);
    if (!found.inner_points.empty()) print_list("inner_points", found.inner_points);
    print_numbers("inner_numbers", found.inner_numbers);
  }
  fmt::print("}}\n");
}

}  // namespace

void points(const PointsArguments& arguments) {
  const double time = time_of(arguments, arguments.time);
  ShaderLibrary library(shader_folder(arguments.shaders));
  const Document document = load_input(arguments, library.catalog());
  const HeadlessContext context(arguments.gpu);
  Renderer renderer(std::move(library));
  if (document.domain == Domain::plane) {
    print_points("period", renderer.feature_points(document, arguments.layer, time));
  } else {
    print_points(document.domain == Domain::sphere ? "radius" : "period",
                 renderer.solid_points(document, arguments.layer, time));
  }
}

}  // namespace cellsmith::cli
