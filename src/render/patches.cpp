#include "render/patches.hpp"

#include <glm/common.hpp>

#include <utility>

#include "render/tiling.hpp"

namespace cellsmith {
namespace {

void draw_block(const gl::Program& program, int patch_side, glm::ivec2 origin, Rect block) {
  const auto side = static_cast<float>(patch_side);
  const glm::vec2 first = glm::floor(glm::vec2(block.origin) / side);
  const glm::ivec2 count(glm::ceil(glm::vec2(block.origin + block.size) / side) - first);
  program.set("u_patches", glm::vec3(first * side, side));
  program.set("u_area", glm::vec4(block.origin, block.size));
  glViewport(block.origin.x - origin.x, block.origin.y - origin.y, block.size.x, block.size.y);
  glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 2 * count.x + 2, count.y);
}

/// With the shader in use. Returns the blocks in which it discarded a pixel.
std::vector<Rect> draw_patches(Pipeline& pipeline, const LoadedShader& shader, int patch_side,
                               std::span<const gl::Texture* const> targets, glm::ivec2 origin,
                               std::span<const Rect> blocks) {
  const gl::VertexArray no_attributes;
  const std::vector<gl::Query> counts(blocks.size());
  int pixels = 0;
  for (const Rect& block : blocks) pixels += pixels_in(block.size);
  pipeline.bind_targets(targets);
  glBindVertexArray(no_attributes.id());
  pipeline.pacer().whole(shader.program->cost, pixels, [&] {
    for (size_t i = 0; i < blocks.size(); ++i) {
      glBeginQuery(GL_SAMPLES_PASSED, counts[i].id());
      draw_block(shader.program->program, patch_side, origin, blocks[i]);
      glEndQuery(GL_SAMPLES_PASSED);
      // The next block's vertices are worked out while this one is filled.
      glFlush();
    }
  });
  std::vector<Rect> incomplete;
  for (size_t i = 0; i < blocks.size(); ++i) {
    GLuint drawn = 0;
    glGetQueryObjectuiv(counts[i].id(), GL_QUERY_RESULT, &drawn);
    if (std::cmp_not_equal(drawn, pixels_in(blocks[i].size))) incomplete.push_back(blocks[i]);
  }
  return incomplete;
}

}  // namespace

/// Where a list falls short, the full search goes underneath. So which of the two draws a pixel depends on nothing
/// else.
void draw_shortlisted(Pipeline& pipeline, ReadyPlan& ready, size_t index, const Placement& placement,
                      const PassOutput& output, Rect part) {
  // llvmpipe takes each query to every part of the target, so smaller blocks would cost more than they spare.
  constexpr glm::ivec2 block_size{1024, 512};
  const int patch_side = ready.shortlisting(index).value_or(Shortlisting()).patch_side;
  const auto targets = textures_of(output);
  const auto draw_lists = [&](std::span<const Rect> blocks) {
    pipeline.use(ready.shader_of(index), placement);
    return draw_patches(pipeline, ready.shader_of(index), patch_side, targets, placement.origin, blocks);
  };
  std::vector<Rect> blocks = tiles_of(part.size, block_size);
  for (Rect& block : blocks) block.origin += part.origin;
  blocks = draw_lists(blocks);
  if (blocks.empty()) return;
  pipeline.use(ready.full_search_of(index), placement);
  for (const Rect& block : blocks) pipeline.draw(targets, {block.origin - placement.origin, block.size});
  draw_lists(blocks);
}

}  // namespace cellsmith
