#include "base/rect.hpp"
#include "glsl/standalone/layers.hpp"
#include "glsl/standalone/solid_entry.hpp"
#include "glsl/text/spelling.hpp"

namespace cellsmith {
namespace {

class SphereEntryWriter : public SolidEntryWriter {
 public:
  using SolidEntryWriter::SolidEntryWriter;

 private:
  std::string place_words() const override {
    return "runs from the sphere's middle, and may have any length above 0. The north pole is at +y,\n"
           "//          and the middle of the equirectangular picture at +z.";
  }

  void declare_view() override {
    if (!options().sliders) return;
    const Parameter shape{.key = "shape",
                          .help = "The equirectangular picture, or the sphere itself.",
                          .choices{{"map", ""}, {"globe", ""}},
                          .initial = 0};
    globe_ = code().setting(shape, 0) + " > 0.5";
    const std::string east = code().setting(
        {.key = "longitude", .help = "Where the globe is seen from.", .range{-180, 180}, .initial = 0.0}, 0);
    const std::string north = code().setting(
        {.key = "latitude", .help = "Where the globe is seen from.", .range{-90, 90}, .initial = 0.0}, 20);
    seen_from_ = fmt::format("vec2({}, {})", east, north);
  }

  std::string take_place() override {
    code().line("call_voxel_size = vec3(largest_of(pixel) / length(place));");
    return "normalize(place)";
  }

  std::string bump_step() override {
    code().line("float reach = max(largest_of(pixel), LEAST_REACH * length(place));");
    return "reach * side";
  }

  std::string bump_depth() const override { return depth() + " * TAU * length(place)"; }

  void write_map() override {
    if (options().map != Map::normal) return SolidEntryWriter::write_map();
    code().line("pixel /= length(place);");
    code().line("place = normalize(place);");
    code().note("Central differences of the height, east and south.");
    code().line("vec3 across = vec3(0.0);");
    code().line("vec3 down = vec3(0.0);");
    code().line("vec2 rise = vec2(0.0);");
    code().line("vec2 side = vec2(1.0, 0.0);");
    code().repeat(4, [&] {
      code().line("vec3 neighbour = beside(place, side, pixel);");
      code().line("across += side.x * neighbour;");
      code().line("down += side.y * neighbour;");
      code().line("rise += side * cellsmith_surface(neighbour, time, pixel).height;");
      code().line("side = vec2(-side.y, side.x);");
    });
    code().line("float depth = {};  // From height 0 to height 1, as a share of the equator.", depth());
    code().line("return sphere_normal(place, across, down, rise, depth){};",
                options().green_down ? " * vec3(1.0, -1.0, 1.0)" : "");
  }

  /// The picture's size is found in whole pixels first, as the renderer has it, so that both sample the same places.
  std::string locate_fragment() override {
    const glm::dvec2 shape(1, aspect_of(document().size));
    code().note("The equirectangular picture fills the width, and keeps its proportions.");
    code().line("vec2 size = max(floor({}.x * {} + 0.5), 1.0);", host().resolution, literal(shape));
    code().note("A taller view has it in the middle, and is black beyond the poles.");
    code().line("float margin = floor(0.5 * max({}.y - size.y, 0.0));", host().resolution);
    code().line("vec2 uv = vec2({0}.x, {1}.y - {0}.y - margin) / size;", host().place, host().resolution);
    code().line("float covered = step(abs(uv.y - 0.5), 0.5);");
    code().line("vec3 place = sphere_direction(uv);");
    code().line("vec3 pixel = vec3(TAU / size.x);");
    const bool looks_round = options().map == Map::normal || stacks_for_each_pixel(plan()) > 1;
    if (looks_round) code().line("call_picture_size = {};", globe_.empty() ? "size" : globe_ + " ? vec2(0.0) : size");
    if (globe_.empty()) return "place";
    code().line("if ({}) covered = look_at_globe({}.xy, {}.xy, {}, place, pixel);", globe_, host().place,
                host().resolution, seen_from_);
    return "place";
  }

  void finish_fragment() override { code().line("{}.rgb *= covered;", host().result); }

  std::string globe_;  ///< On a page, the expression for whether it shows one.
  std::string seen_from_;
};

}  // namespace

std::unique_ptr<EntryWriter> sphere_entry_writer(ShaderBuilder& code, const EntryWriter::Subject& subject) {
  return std::make_unique<SphereEntryWriter>(code, subject);
}

}  // namespace cellsmith
