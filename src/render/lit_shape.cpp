#include "render/lit_shape.hpp"

#include <algorithm>
#include <array>

#include "render/lit_camera.hpp"

namespace cellsmith {
namespace {

struct Staging {
  Framing framing;
  int faces;
  glm::ivec2 quads;  ///< Across and down a face. In software a triangle costs as much as dozens of pixels.
};

Staging staging_of(Shape shape) {
  switch (shape) {
    case Shape::plane: return {{{0, -24}, 4.7F}, 1, {256, 256}};
    case Shape::cube: return {{{32, 22}, 6.9F}, 6, {128, 128}};
    case Shape::cylinder: return {{{0, 15}, 5.4F}, 3, {192, 192}};
    case Shape::sphere: break;
  }
  return {{{0, 12}, 4.5F}, 1, {288, 144}};
}

constexpr Staging mesh_staging{{{28, 16}, 4.2F}, 1, {6, 6}};
constexpr Staging globe_staging{{globe_orbit, 4.5F}, 6, {144, 144}};
constexpr Staging sky_staging{{{0, 0}, 0, 0.7F}, 0, {6, 6}};

/// How shaders/passes/lit.vert knows the user's mesh from the shapes.
constexpr int mesh_shape = -1;

/// The most that shaders/passes/lit_maps.glsl takes along a slanted pixel. With more a picture hardly changes.
constexpr float fine_probes = 4;

/// Only those that will be read, since each may need its mipmaps built.
void bind_maps(BakedMaterial& material, const LitShot& shot) {
  const bool fine = shot.quality == LitQuality::fine;
  const bool globe = material.domain() == Domain::sphere;
  const bool minified = globe || material.resolution().x > shot.size.x * std::max<double>(shot.view.zoom, 1);
  const gl::Filter filter = fine || minified ? gl::Filter::mipmapped : gl::Filter::linear;
  material.bind(Map::color, 0, filter);
  material.bind(Map::normal, 1, filter);
  const LitMaps read = globe || material.marks() != nullptr ? LitMaps::translucent : material.lit_maps();
  if (read != LitMaps::plain) material.bind(Map::emission, 2, filter);
  if (read == LitMaps::translucent) material.bind(Map::opacity, 3, filter);
  material.bind(Map::height, 4, filter);
  material.bind_marks(5, filter);
}

const gl::Program& use_shading(Pipeline& pipeline, const BakedMaterial& material, const LitView& view,
                               LitShape::Shading shading) {
  if (shading == LitShape::Shading::places) return pipeline.use_pass("passes/lit_place.frag", "passes/lit.vert");
  if (material.domain() == Domain::sphere)
    return view.from_inside ? pipeline.use_pass("passes/sky.frag")
                            : pipeline.use_pass("passes/globe.frag", "passes/globe.vert");
  if (material.marks() != nullptr) return pipeline.use_pass("passes/lit_marked.frag", "passes/lit.vert");
  constexpr std::array files{"passes/lit.frag", "passes/lit_glow_or_metal.frag", "passes/lit_translucent.frag"};
  return pipeline.use_pass(files.at(static_cast<size_t>(material.lit_maps())), "passes/lit.vert");
}

}  // namespace

void LitShape::set_mesh(const Mesh* mesh) {
  own_mesh_.reset();
  if (mesh != nullptr) own_mesh_.emplace(*mesh);
}

bool LitShape::step(BakedMaterial& material, const LitShot& shot, const EnvironmentMap& environment,
                    const Pacer::Cost& cost, Shading shading) {
  const LitView& view = shot.view;
  const bool globe = material.domain() == Domain::sphere;
  const LitGeometry* mesh = own_mesh_ && !globe ? &*own_mesh_ : nullptr;
  Staging staging = mesh != nullptr ? mesh_staging : staging_of(view.shape);
  if (globe) staging = view.from_inside ? sky_staging : globe_staging;
  const glm::ivec2 quads = shot.quality == LitQuality::fine ? staging.quads : staging.quads / 6;
  const LitGeometry& geometry = mesh != nullptr ? *mesh : grids_.try_emplace(key_of(quads), quads).first->second;

  // Building mipmaps may draw, so every texture is bound before the program is.
  bind_maps(material, shot);
  const gl::Program& program = use_shading(pipeline_, material, view, shading);
  int unit = 0;
  for (const char* name : {"u_color", "u_normal", "u_emission", "u_opacity", "u_height", "u_marks"})
    program.set(name, unit++);
  program.set("u_environment", environment_unit);

  const LitCamera camera(staging.framing, view, environment.heading, shot.size);
  program.set("u_camera", camera.placing());
  program.set("u_projection", camera.projection(shot.tile));
  program.set("u_into_environment", camera.into_environment());
  program.set("u_lean", environment.lean);
  program.set("u_shape", mesh != nullptr ? mesh_shape : static_cast<int>(view.shape));
  program.set("u_repeat", static_cast<float>(view.repeat));
  program.set("u_quads", static_cast<float>(quads.x));
  program.set("u_relief", static_cast<float>(material.material().depth) * view.displacement);
  program.set("u_glow", static_cast<float>(material.material().glow));
  program.set("u_most_probes", shot.quality == LitQuality::fine ? fine_probes : 1);
  program.set("u_marked", material.marks() != nullptr ? 1.0F : 0.0F);
  if (staging.faces == 0) {
    Pipeline::place(program, {.origin = shot.tile.origin, .resolution = shot.size});
    program.set("u_rays", camera.rays());
    pipeline_.pacer().in_pieces(cost, {.size = shot.tile.size}, [&] { pipeline_.draw_quad(); });
    return true;
  }

  constexpr std::array<GLenum, 3> switches{GL_DEPTH_TEST, GL_CULL_FACE, GL_BLEND};
  for (const GLenum state : switches) glEnable(state);
  if (mesh != nullptr || (!globe && view.shape == Shape::plane)) glDisable(GL_CULL_FACE);
  glBlendEquation(GL_FUNC_ADD);
  glBlendFuncSeparate(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_ZERO, GL_ONE);
  const bool done = draw_triangles(program, geometry, staging.faces, pixels_in(shot.tile.size), cost);
  for (const GLenum state : switches) glDisable(state);
  return done;
}

/// Each is costed as an equal share of the pixels. Those that face away take no time, and so say nothing of the next,
/// which is why a draw in a time slice never has more than a few of all.
bool LitShape::draw_triangles(const gl::Program& program, const LitGeometry& geometry, int faces, int pixels,
                              const Pacer::Cost& cost) {
  TimeSlice& slice = pipeline_.time_slice();
  const int all = geometry.triangles() * faces;
  const double pixels_each = static_cast<double>(pixels) / all;
  const int most = slice.open() ? all / 4 + 1 : all;
  while (drawn_ < all) {
    const int first = drawn_ % geometry.triangles();
    const int count = slice.grant(std::min(geometry.triangles() - first, most), pixels_each * cost->seconds_per_pixel(),
                                  all / 64 + 1);
    if (count == 0) return false;
    program.set("u_side", drawn_ / geometry.triangles());
    pipeline_.pacer().whole(cost, static_cast<int>(pixels_each * count) + 1, [&] { geometry.draw(first, count); });
    drawn_ += count;
    if (slice.open()) pipeline_.pacer().keep_up();
  }
  return true;
}

}  // namespace cellsmith
