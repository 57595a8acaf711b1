#include "render/lit_pass.hpp"

#include <glm/ext/matrix_clip_space.hpp>
#include <glm/ext/matrix_transform.hpp>

#include "gl/driver.hpp"

namespace cellsmith {
namespace {

/// How each shape is seen before the user turns it.
struct Staging {
  glm::vec2 orbit;
  float distance;
  int faces;
  int quads_per_side;
};

Staging staging_of(Shape shape) {
  switch (shape) {
    case Shape::plane: return {{0, -24}, 4.7F, 1, 256};
    case Shape::cube: return {{32, 22}, 6.9F, 6, 128};
    case Shape::sphere: break;
  }
  return {{0, 12}, 4.5F, 1, 288};
}

glm::vec3 direction(glm::vec2 degrees) {
  const glm::vec2 angles = glm::radians(degrees);
  return {std::sin(angles.x) * std::cos(angles.y), std::sin(angles.y), std::cos(angles.x) * std::cos(angles.y)};
}

/// The part of the view's frustum that a tile covers, upside down so that row 0 is the top.
glm::mat4 tile_projection(glm::ivec2 size, Rect tile, float zoom) {
  constexpr float near = 0.5F;
  constexpr float far = 20;
  constexpr float tangent = 0.268F;  // Of half a 30 degree view, across the shorter side.
  const float per_pixel = 2 * near * tangent / zoom / static_cast<float>(std::min(size.x, size.y));
  const glm::vec2 low = (glm::vec2(tile.origin) - glm::vec2(size) / 2.0F) * per_pixel;
  const glm::vec2 high = low + glm::vec2(tile.size) * per_pixel;
  return glm::frustum(low.x, high.x, -low.y, -high.y, near, far);
}

void blit(const gl::Framebuffer& source, glm::ivec2 size) {
  glBindFramebuffer(GL_READ_FRAMEBUFFER, source.id());
  glBlitFramebuffer(0, 0, size.x, size.y, 0, 0, size.x, size.y, GL_COLOR_BUFFER_BIT, GL_NEAREST);
}

}  // namespace

LitPass::Mesh::Mesh(int quads_per_side) {
  const auto side = static_cast<GLuint>(quads_per_side + 1);
  std::vector<glm::vec2> points;
  std::vector<GLuint> corners;
  for (GLuint y = 0; y < side; ++y) {
    for (GLuint x = 0; x < side; ++x) {
      const GLuint here = y * side + x;
      points.push_back(glm::vec2(x, y) / static_cast<float>(quads_per_side));
      if (x > 0 && y > 0)
        corners.insert(corners.end(), {here - side - 1, here - side, here - 1, here - 1, here - side, here});
    }
  }
  index_count = static_cast<GLsizei>(corners.size());
  glBindVertexArray(layout.id());
  glBindBuffer(GL_ARRAY_BUFFER, vertices.id());
  glBufferData(GL_ARRAY_BUFFER, static_cast<GLsizeiptr>(std::span(points).size_bytes()), points.data(), GL_STATIC_DRAW);
  glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, indices.id());
  glBufferData(GL_ELEMENT_ARRAY_BUFFER, static_cast<GLsizeiptr>(std::span(corners).size_bytes()), corners.data(),
               GL_STATIC_DRAW);
  glVertexAttribPointer(0, 2, GL_FLOAT, GL_FALSE, 0, nullptr);
  glEnableVertexAttribArray(0);
}

LitPass::Canvas::Canvas(glm::ivec2 canvas_size, int samples) : size(canvas_size) {
  glBindFramebuffer(GL_FRAMEBUFFER, framebuffer.id());
  const auto attach = [&](const gl::Renderbuffer& buffer, GLenum format, GLenum attachment) {
    glBindRenderbuffer(GL_RENDERBUFFER, buffer.id());
    glRenderbufferStorageMultisample(GL_RENDERBUFFER, samples, format, size.x, size.y);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, attachment, GL_RENDERBUFFER, buffer.id());
  };
  attach(color, GL_RGBA8, GL_COLOR_ATTACHMENT0);
  attach(depth, GL_DEPTH_COMPONENT24, GL_DEPTH_ATTACHMENT);
}

LitPass::LitPass(Pipeline& pipeline) : pipeline_(pipeline) {}

void LitPass::draw(BakedMaterial& material, const LitView& view, LitQuality quality, glm::ivec2 size, Rect tile,
                   const gl::Texture& destination, glm::ivec2 at) {
  if (const auto old = canvases_.find(quality);
      old != canvases_.end() && glm::max(old->second.size, tile.size) != old->second.size) {
    canvases_.erase(old);
  }
  const Canvas& canvas = canvases_.try_emplace(quality, tile.size, quality == LitQuality::fine ? 4 : 0).first->second;
  if (!resolved_ || glm::max(resolved_->size(), tile.size) != resolved_->size()) resolved_.emplace(tile.size, GL_RGBA8);

  Pipeline::place(pipeline_.use_pass("passes/backdrop.frag"), {.origin = tile.origin, .resolution = size});
  glBindFramebuffer(GL_FRAMEBUFFER, canvas.framebuffer.id());
  glViewport(0, 0, tile.size.x, tile.size.y);
  glClear(GL_DEPTH_BUFFER_BIT);
  pipeline_.draw_quad();
  draw_shape(material, view, quality, size, tile);

  // Samples can be resolved only in place, so the move to `at` is a second copy.
  pipeline_.bind_target(*resolved_);
  blit(canvas.framebuffer, tile.size);
  pipeline_.bind_target(*resolved_);
  destination.bind(0, gl::Filter::linear);
  glCopyTexSubImage2D(GL_TEXTURE_2D, 0, at.x, at.y, 0, 0, tile.size.x, tile.size.y);
  gl::check_errors();
}

void LitPass::draw_shape(BakedMaterial& material, const LitView& view, LitQuality quality, glm::ivec2 size, Rect tile) {
  const bool fine = quality == LitQuality::fine;
  const Staging staging = staging_of(view.shape);
  const int quads = fine ? staging.quads_per_side : staging.quads_per_side / 6;
  const Mesh& mesh = meshes_.try_emplace(quads, quads).first->second;

  // Building mipmaps may draw, so every texture is bound before the program is.
  const bool minified = material.resolution().x > size.x;
  const gl::Filter draft_filter = minified ? gl::Filter::mipmapped : gl::Filter::linear;
  const gl::Filter filter = fine ? gl::Filter::anisotropic : draft_filter;
  material.bind(Map::color, 0, filter);
  material.bind(Map::normal, 1, filter);
  material.bind(Map::ao, 2, filter);
  material.bind(Map::emission, 3, filter);
  material.bind(Map::height, 4, fine ? gl::Filter::mipmapped : draft_filter);
  const gl::Program& program = pipeline_.use_pass("passes/lit.frag", "passes/lit.vert");
  int unit = 0;
  for (const char* name : {"u_color", "u_normal", "u_packed", "u_emission", "u_height"}) program.set(name, unit++);

  glm::vec2 orbit = staging.orbit + view.orbit;
  orbit.y = glm::clamp(orbit.y, -89.0F, 89.0F);
  const glm::mat4 camera = glm::lookAt(staging.distance * direction(orbit), glm::vec3(0), glm::vec3(0, 1, 0));
  program.set("u_camera", camera);
  program.set("u_projection", tile_projection(size, tile, view.zoom));
  program.set("u_light", direction(view.light));
  program.set("u_shape", static_cast<int>(view.shape));
  program.set("u_repeat", static_cast<float>(view.repeat));
  program.set("u_quads", static_cast<float>(quads));
  program.set("u_relief", static_cast<float>(material.material().depth) * view.displacement);
  program.set("u_glow", static_cast<float>(material.material().glow));

  constexpr std::array<GLenum, 3> switches{GL_DEPTH_TEST, GL_CULL_FACE, GL_BLEND};
  for (const GLenum state : switches) glEnable(state);
  if (view.shape == Shape::plane) glDisable(GL_CULL_FACE);
  glBlendEquation(GL_FUNC_ADD);
  glBlendFuncSeparate(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_ZERO, GL_ONE);
  glBindVertexArray(mesh.layout.id());
  glDrawElementsInstanced(GL_TRIANGLES, mesh.index_count, GL_UNSIGNED_INT, nullptr, staging.faces);
  for (const GLenum state : switches) glDisable(state);
}

}  // namespace cellsmith
