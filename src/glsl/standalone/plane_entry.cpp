#include <algorithm>

#include "base/rect.hpp"
#include "document/placing.hpp"
#include "glsl/standalone/drawn_noises.hpp"
#include "glsl/standalone/entry_writer.hpp"
#include "glsl/standalone/layers.hpp"
#include "glsl/text/spelling.hpp"

namespace cellsmith {
namespace {

bool turns_by_control(const Layer& layer) { return std::ranges::count(layer.drives, "rotate", &Drive::key) > 0; }

class PlaneEntryWriter : public EntryWriter {
 public:
  using EntryWriter::EntryWriter;

  std::string usage() const override {
    const bool normal = options().map == Map::normal;
    return fmt::format(
        "// To use it in a material of your own, {}, and call\n"
        "//\n"
        "//     {}\n"
        "//\n"
        "//   uv     runs from (0, 0) at the picture's top left to (1, 1). {}\n"
        "//   time   is in seconds. {}\n"
        "//   pixel  is one pixel's size in uv, such as fwidth(uv). {}\n"
        "//\n"
        "// It returns {}.\n",
        copy_words(), signature(parameters), beyond_words(), time_words(),
        normal ? "Slopes are taken over it, so it must be above 0." : "Octaves finer than that fade out.",
        normal ? fmt::format("the unit normal in tangent space, with y {} the picture",
                             options().green_down ? "down" : "up")
               : std::string(result_words()));
  }

  void declare_settings() override {
    code().group("Material", "");
    tiles_ = tiles_setting();
    declare_reroll();
    if (options().map == Map::normal) depth_ = depth_setting();
    declare_picture_size();
  }

  void write_functions(bool controlled) override {
    code().gap();
    if (is_for_engine(options().dialect)) {
      begin_function(fmt::format("Surface cellsmith_surface({})", parameters), controlled);
      code().line("return stack(uv);");
      code().line("}}");
      code().gap();
    } else {
      code().note("The function to call.");
    }
    begin_function(signature(parameters), controlled);
    if (options().map == Map::normal) {
      write_differences();
    } else {
      code().line("return stack(uv).{};", name_of(options().map));
    }
    code().line("}}");
  }

 private:
  static constexpr std::string_view parameters = "vec2 uv, float time, vec2 pixel";

  const char* beyond_words() const {
    return document().tile ? "Beyond that it tiles." : "Beyond that the plane goes on.";
  }

  /// What a whole shader is told. On a mesh a pixel's size changes with the view, and the shader's picture must not.
  void declare_picture_size() {
    const auto is_whole = [&](const DrawnNoise& drawn) { return catalog().source(drawn.noise->source).whole_shader(); };
    if (std::ranges::none_of(drawn_noises(plan(), document()), is_whole)) return;
    code().gap();
    code().note("A whole shader's resolution, in pixels.");
    code().line("vec2 picture_size() {{ return {}; }}", options().has_viewer()
                                                            ? "max(floor(1.0 / max(pixel_size(), 1e-6) + 0.5), 1.0)"
                                                            : literal(glm::dvec2(document().size)));
  }

  void begin_function(const std::string& head, bool controlled) {
    code().line("{} {{", head);
    begin_call(controlled);
    code().line("call_pixel_size = pixel;");
  }

  std::string_view material_parameters() const override { return parameters; }

  std::string material_words() const override {
    return fmt::format(
        "//   uv     from (0, 0) at the picture's top left to (1, 1). {}\n"
        "//          The normal is in tangent space, with y up the picture.\n",
        beyond_words());
  }

  MaterialParts material_parts() const override {
    return {"cellsmith_surface(uv, time, pixel)", "cellsmith_normal(uv, time, pixel)", depth_};
  }

  /// The picture's size, in widths.
  glm::dvec2 shape() const { return {1, aspect_of(document().size)}; }

  /// Whether the picture takes the viewer's shape, as it takes a file's where every layer states both its cell counts.
  /// A page's shape is an accident, so there only whole shaders do, which are written for any.
  bool stretches() const {
    const std::vector<Layer>& layers = document().layers;
    const bool needs_square_pixels = options().map == Map::normal || stacks_for_each_pixel(plan()) > 1 ||
                                     !std::ranges::all_of(layers, lies_plain) ||
                                     std::ranges::any_of(layers, turns_by_control);
    return !needs_square_pixels && std::ranges::all_of(layers, [&](const Layer& layer) {
      const bool stated = layer.noise.cells.down && (!layer.warp || layer.warp->noise.cells.down);
      return catalog().source(layer.noise.source).whole_shader() || (stated && !options().sliders);
    });
  }

  void write_differences() {
    code().note("Central differences of the height. One call in a loop keeps the program short to compile.");
    code().line("vec2 rise = vec2(0.0);");
    code().line("vec2 side = vec2(1.0, 0.0);");
    code().repeat(4, [&] {
      code().line("rise += side * stack(uv + side * pixel).height;");
      code().line("side = vec2(-side.y, side.x);");
    });
    code().line("float depth = {};  // From height 0 to height 1, in picture widths.", depth_);
    code().line("vec2 slope = rise * depth / ({} * pixel);", literal(2.0 * shape()));
    code().line("return normalize(vec3(-slope.x, {}slope.y, 1.0));", options().green_down ? "-" : "");
  }

  /// The picture's size is found in whole pixels first, as the renderer has it, so that both sample the same places.
  std::string locate_fragment() override {
    const std::string width = fmt::format("{}.x{}", host().resolution, options().sliders ? " / " + tiles_ : "");
    if (stretches()) {
      code().line("vec2 pixel = {} / {}.xy;", tiles_, host().resolution);
    } else {
      code().note("The picture fills the width, and keeps its proportions.");
      code().line("vec2 pixel = 1.0 / {};",
                  shape().y == 1 ? fmt::format("vec2({})", width)
                                 : fmt::format("max(floor({} * {} + 0.5), 1.0)", width, literal(shape())));
    }
    code().line("vec2 uv = vec2({0}.x, {1}.y - {0}.y) * pixel;", host().place, host().resolution);
    // A normal's differences and a surface read reach past the view.
    if (options().map != Map::normal && stacks_for_each_pixel(plan()) == 1 &&
        std::ranges::any_of(plan().passes, &Pass::derivatives))
      code().line("call_span = vec4(vec2(0.5), {}.xy - 0.5) * pixel.xyxy;", host().resolution);
    return "uv";
  }

  std::string tiles_;
  std::string depth_;
};

}  // namespace

std::unique_ptr<EntryWriter> plane_entry_writer(ShaderBuilder& code, const EntryWriter::Subject& subject) {
  return std::make_unique<PlaneEntryWriter>(code, subject);
}

}  // namespace cellsmith
