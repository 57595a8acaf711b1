#pragma once

#include <glm/common.hpp>

#include <memory>

#include "gl/texture.hpp"
#include "plan/plan.hpp"

namespace cellsmith {

/// A size to allocate for `size` pixels. llvmpipe compiles a program anew for each mix of sides
/// that are and are not powers of two, so this is never one.
inline glm::ivec2 scratch_size(glm::ivec2 size) { return glm::max(size, 2) | 1; }

inline GLenum float_format(int channels) { return channels == 1 ? GL_R32F : channels == 2 ? GL_RG32F : GL_RGBA32F; }

/// What a pass draws to. It is null where the pass has no target.
using PassOutput = std::array<std::shared_ptr<gl::Texture>, most_targets>;

inline std::array<const gl::Texture*, most_targets> textures_of(const PassOutput& output) {
  return {output[0].get(), output[1].get(), output[2].get()};
}

/// Textures for passes to draw to. Each is lent again once no output holds it.
class ScratchTextures {
 public:
  /// They have room for `size`, and hold whatever was last drawn.
  PassOutput borrow(const Targets& targets, glm::ivec2 size);

 private:
  std::vector<std::shared_ptr<gl::Texture>> textures_;
};

}  // namespace cellsmith
