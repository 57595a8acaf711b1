#pragma once

#include <gmock/gmock.h>

#include "cellsmith/document/presets.hpp"
#include "glsl/compose/expanded_shader.hpp"
#include "glsl/compose/pass_shader.hpp"
#include "glsl/compose/program_text.hpp"
#include "plan/planner.hpp"
#include "render/pipeline.hpp"
#include "support/documents.hpp"
#include "support/files.hpp"
#include "support/process.hpp"

namespace cellsmith::test {

/// Writes a user's shaders to files, and draws them small.
class Shading : public testing::Test {
 protected:
  Document opened(std::string_view text, const std::vector<std::string>& assignments = {}, std::string name = "") {
    if (name.empty()) name = fmt::format("{}.frag", ++files);
    Document document = load_input(folder.write(name, text), renderer().catalog());
    document.size = {8, 4};
    return with_assignments(document, assignments, renderer().catalog());
  }

  struct Rgb {
    float r, g, b;
  };

  /// From the lower left, as the shader counts.
  static Rgb color_of(const Document& document, glm::ivec2 pixel = {0, 0}, double time = 0) {
    const Image image = renderer().render(document, Map::color, {time});
    const int y = image.size.y - 1 - pixel.y;
    return {image.at(pixel.x, y, 0), image.at(pixel.x, y, 1), image.at(pixel.x, y, 2)};
  }

  static testing::Matcher<float> about(double value) { return testing::FloatNear(static_cast<float>(value), 1e-3F); }

  static std::string fault_of(const Document& document, double time = 0) {
    return error_of([&] { color_of(document, {0, 0}, time); });
  }

  /// Its errors and its warnings.
  std::string glslang_on(std::string_view shader) const {
    const Outcome outcome = run({"glslangValidator", folder.write("glslang/made.frag", shader)});
    return outcome.status == 0 && outcome.output.find("WARNING") == std::string::npos ? "" : outcome.output;
  }

  /// The program that draws the first layer, for a driver that has every version of GLSL.
  static std::string program_of(const Document& document) {
    const Plan plan = plan_noise(document, 0, renderer().catalog());
    const Shader shader =
        pass_shader(plan, plan.passes[plan.result], renderer().catalog(), [](const Pass&) { return 0; });
    return ExpandedShader(program_text(shader).fragment, renderer().pipeline().library()).text();
  }

  ScratchFolder folder;
  int files = 0;
};

}  // namespace cellsmith::test
