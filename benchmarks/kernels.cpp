// Noise kernels at 2048 x 2048 and 32 cells, each drawn once into a float target, and those of volumes in
// slices of 1024 x 1024.
#include "base/files.hpp"
#include "benchmarks.hpp"
#include "cellsmith/document/limits.hpp"
#include "plan/planner.hpp"
#include "render/pass_runner.hpp"

namespace cellsmith::benchmarks {
namespace {

constexpr Rect picture{{0, 0}, {2048, 2048}};
constexpr int cells = 32;
constexpr double picture_pixels = picture.size.x * picture.size.y;

const gl::Texture& target() {
  static const gl::Texture texture(picture.size, GL_R32F);
  return texture;
}

/// The program that the height map of a one-layer document is really drawn with, range and blend included.
void add_source(const std::string& name, const std::string& source, const Settings& params = {},
                Hash hash = Hash::integer) {
  const Document document{
      .size = picture.size, .hash = hash, .layers{{.noise{.source = source, .cells{cells}, .params = params}}}};
  add_timed("kernel/" + name, picture_pixels, [=] {
    Pipeline& pipeline = renderer().pipeline();
    const Plan plan = plan_maps(document, std::array{Map::height}, pipeline.catalog());
    return [runner = std::make_shared<PassRunner>(pipeline, plan)] { runner->draw(picture); };
  });
}

constexpr Rect slice{{0, 0}, {limits::volume_side, limits::volume_side}};
constexpr int slices = 4;
constexpr double slices_pixels = slices * slice.size.x * slice.size.y;

/// The search takes longer beside a cell's side than in its middle, so the slices lie evenly between the two.
void draw_slices(double count, const std::function<void(double depth)>& draw) {
  for (int i = 0; i < slices; ++i) draw((i + 0.5 * (i + 0.5) / slices) / count);
}

void add_solid_source(const std::string& name, const std::string& source, const Settings& params = {},
                      double count = cells) {
  const Document document{.size = slice.size,
                          .layers{{.noise{.source = source, .cells{count}, .params = params}}},
                          .domain = Domain::volume};
  add_timed("kernel/3d/" + name, slices_pixels, [=] {
    Pipeline& pipeline = renderer().pipeline();
    const Plan plan = plan_maps(document, std::array{Map::height}, pipeline.catalog());
    return [count, runner = std::make_shared<PassRunner>(pipeline, plan)] {
      draw_slices(count, [&](double depth) { runner->draw(slice, {.section{.depth = depth}}); });
    };
  });
}

Shader tutorial(const std::string& file) { return {{read_file(BENCHMARK_FOLDER "/" + file, limits::file_bytes)}}; }

void add_solid_kernels() {
  add_timed("kernel/3d/tutorial", slices_pixels, [] {
    return [shader = tutorial("tutorial3.frag")] {
      const gl::Program& program = renderer().pipeline().use(shader);
      program.set("u_resolution", glm::vec2(slice.size));
      program.set("u_cells", float{cells});
      draw_slices(cells, [&](double depth) {
        program.set("u_depth", static_cast<float>(depth));
        renderer().pipeline().draw(target(), slice);
      });
    };
  });
  for (const char* output : {"f2-f1", "f1", "f3", "edge", "smooth"})
    add_solid_source(output, "cellular", {{"output", output}});
  // Only cells as large as these are drawn from shortlists.
  for (const std::string output : {"f2-f1", "edge"})
    add_solid_source(output + "/16-cells", "cellular", {{"output", output}}, 16);
  add_solid_source("f2-f1/manhattan", "cellular", {{"output", "f2-f1"}, {"metric", "manhattan"}});
  for (const char* source : {"value", "perlin", "simplex"}) add_solid_source(source, source);
}

}  // namespace

std::vector<Target> add_kernel_benchmarks() {
  add_timed("kernel/tutorial", picture_pixels, [] {
    return [shader = tutorial("tutorial.frag")] {
      const gl::Program& program = renderer().pipeline().use(shader);
      program.set("u_resolution", glm::vec2(picture.size));
      program.set("u_cells", float{cells});
      renderer().pipeline().draw(target(), picture);
    };
  });
  for (const char* search : {"exact", "3x3", "2x2"}) {
    add_source(std::string("f2-f1/") + search, "cellular", {{"output", "f2-f1"}, {"search", search}});
  }
  add_source("f2-f1/manhattan", "cellular", {{"output", "f2-f1"}, {"metric", "manhattan"}});
  add_source("f2-f1/hex", "cellular", {{"output", "f2-f1"}, {"lattice", "hex"}});
  add_source("f2-f1/float-hash", "cellular", {{"output", "f2-f1"}}, Hash::floating);
  for (const char* output : {"f1", "f3", "edge", "smooth"}) add_source(output, "cellular", {{"output", output}});
  for (const char* source : {"white", "value", "perlin", "simplex", "voronoise"}) add_source(source, source);
  add_solid_kernels();
  return {{"kernel/tutorial", "kernel/f2-f1/exact", 3}, {"kernel/3d/tutorial", "kernel/3d/f2-f1", 2}};
}

}  // namespace cellsmith::benchmarks
