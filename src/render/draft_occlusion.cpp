#include "render/draft_occlusion.hpp"

#include "render/scratch_textures.hpp"

namespace cellsmith {

bool DraftOcclusion::step(const gl::Texture& height, const Material& material, const gl::Texture& destination) {
  constexpr int fewest_rows = 8;
  const glm::ivec2 size = scratch_size(height.size() / 2);
  if (!coarse_ || coarse_->size() != size) coarse_.emplace(size, GL_RGBA8);

  const gl::Program& program = pipeline_.use_pass("passes/draft_occlusion.frag");
  const int rows =
      pipeline_.time_slice().grant(size.y - rows_done_, size.x * pipeline_.seconds_per_pixel(), fewest_rows);
  if (rows == 0) return false;
  height.bind(0, gl::Filter::linear);
  Pipeline::place(program, {.resolution = size});
  program.set("u_radius", glm::vec2(material.occlusion_radius / glm::dvec2(1, aspect_of(height.size()))));
  program.set("u_steepness", static_cast<float>(material.depth / material.occlusion_radius));
  program.set("u_strength", static_cast<float>(material.occlusion));
  pipeline_.draw(*coarse_, {{0, rows_done_}, {size.x, rows}});
  rows_done_ += rows;
  if (rows_done_ < size.y) return false;

  coarse_->bind(0, gl::Filter::linear);
  Pipeline::place(pipeline_.use_pass("passes/stretch.frag"), {.resolution = destination.size()});
  glColorMask(GL_FALSE, GL_FALSE, GL_FALSE, GL_TRUE);
  pipeline_.draw(destination, {.size = destination.size()});
  glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
  return true;
}

}  // namespace cellsmith
