#pragma once

#include "render/pipeline.hpp"

namespace cellsmith {

/// Draws blocks of the picture with the shader in use, whose vertices are those of shaders/passes/patch.glsl, into
/// targets that begin at `origin`. Returns the blocks in which it discarded a pixel, and so waits for the driver.
std::vector<Rect> draw_patches(Pipeline& pipeline, const LoadedShader& shader, int patch_side,
                               std::span<const gl::Texture* const> targets, glm::ivec2 origin,
                               std::span<const Rect> blocks);

}  // namespace cellsmith
