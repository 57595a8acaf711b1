// Noise kernels at 2048 x 2048 and 32 cells, each drawn once into a float target.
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

}  // namespace

std::vector<Target> add_kernel_benchmarks() {
  add_timed("kernel/tutorial", picture_pixels, [] {
    return [shader = Shader{{read_file(BENCHMARK_FOLDER "/tutorial.frag", limits::file_bytes)}}] {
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
  return {{"kernel/tutorial", "kernel/f2-f1/exact", 3}, {"kernel/tutorial", "kernel/f2-f1/3x3", 3.5}};
}

}  // namespace cellsmith::benchmarks
