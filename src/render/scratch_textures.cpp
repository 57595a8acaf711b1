#include "render/scratch_textures.hpp"

#include <algorithm>

namespace cellsmith {

PassOutput ScratchTextures::borrow(const Targets& targets, glm::ivec2 size) {
  PassOutput output;
  for (int target = 0; target < most_targets; ++target) {
    if (targets[target] == 0) continue;
    const GLenum format = float_format(targets[target]);
    const auto free = std::ranges::find_if(textures_, [&](const std::shared_ptr<gl::Texture>& texture) {
      return texture.use_count() == 1 && texture->format() == format;
    });
    std::shared_ptr<gl::Texture>& texture = free != textures_.end() ? *free : textures_.emplace_back();
    if (!texture || glm::max(texture->size(), size) != texture->size())
      texture = std::make_shared<gl::Texture>(scratch_size(size), format);
    output[target] = texture;
  }
  return output;
}

}  // namespace cellsmith
