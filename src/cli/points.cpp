#include <fmt/format.h>

#include "cellsmith/gl/headless_context.hpp"
#include "cellsmith/render/renderer.hpp"
#include "cli/arguments.hpp"

namespace cellsmith::cli {

void points(const PointsArguments& arguments) {
  const double time = time_of(arguments, arguments.time);
  ShaderLibrary library(shader_folder(arguments.shaders));
  const Document document = load_input(arguments, library.catalog());
  const HeadlessContext context;
  const FeaturePoints found = Renderer(std::move(library)).feature_points(document, arguments.layer, time);

  fmt::print("{{\"period\": [{}, {}], \"points\": [", found.period.x, found.period.y);
  const char* separator = "";
  for (const glm::dvec2& point : found.points) {
    fmt::print("{}\n  [{}, {}]", separator, point.x, point.y);
    separator = ",";
  }
  fmt::print("\n]}}\n");
}

}  // namespace cellsmith::cli
