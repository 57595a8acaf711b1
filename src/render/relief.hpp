#pragma once

#include "render/stack_pass.hpp"

namespace cellsmith {

/// The whole height map at a modest size, in which ambient occlusion looks for the horizon.
/// It lets any tile see its surroundings, however large the picture.
class Relief {
 public:
  /// `width` is its width in pixels. The document must be valid and outlive it.
  Relief(Pipeline& pipeline, const Document& document, Moment moment, int width, glm::ivec2 tile_size, bool keep);

  /// Does one more short step of the work. True once it is complete.
  bool prepare();

  /// Sets the uniforms of shaders/passes/occlusion.frag.
  void bind(const gl::Program& program, int unit) const;

 private:
  Pipeline& pipeline_;
  const Document& document_;
  glm::ivec2 resolution_;
  Rect area_;  ///< A picture that does not tile needs a margin, where one that does wraps round.
  std::string key_;
  std::shared_ptr<gl::Texture> texture_;
  std::vector<Rect> tiles_left_;
  std::optional<gl::Texture> scratch_;
  std::optional<StackPass> stack_;
};

}  // namespace cellsmith
