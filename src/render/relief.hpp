#pragma once

#include "render/pass_runner.hpp"

namespace cellsmith {

/// Draws a ReliefPass, in short steps.
class Relief {
 public:
  /// With `preview`, what it draws is kept in the pipeline's cache. Otherwise it keeps a few moments itself, since the
  /// frames of a sheet are drawn side by side.
  Relief(Pipeline& pipeline, const Pass& pass, glm::ivec2 tile_size, bool preview);

  /// Does one more step towards the relief at a moment. True once that is complete.
  bool prepare(Moment moment);

  /// Sets the uniforms of shaders/passes/occlusion.frag, for the relief that was last completed.
  void bind(const gl::Program& program, int unit, const MapPass& occlusion) const;

 private:
  RecentCache<gl::Texture>& cache() { return own_cache_ ? *own_cache_ : pipeline_.textures(); }

  Pipeline& pipeline_;
  Pass pass_;
  Rect area_;
  glm::ivec2 tile_size_;
  int revision_;
  PassRunner height_;
  std::optional<RecentCache<gl::Texture>> own_cache_;
  Key key_ = 0;  ///< Of the texture.
  std::shared_ptr<gl::Texture> texture_;
  std::vector<Rect> tiles_left_;
};

}  // namespace cellsmith
