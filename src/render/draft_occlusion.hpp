#pragma once

#include "render/pipeline.hpp"

namespace cellsmith {

/// A draft's occlusion, found in its own height map at half its side. The true one draws every layer again for its
/// relief, and looks round each pixel.
class DraftOcclusion {
 public:
  /// Whether the height map holds all that there is to see round each of its pixels.
  static bool suits(const Document& document) { return document.domain == Domain::plane && document.tile; }

  explicit DraftOcclusion(Pipeline& pipeline) : pipeline_(pipeline) {}

  /// Drops any work in progress.
  void restart() { rows_done_ = 0; }

  /// Draws for as long as the time slice lasts. True once it is in the last channel of `destination`.
  bool step(const gl::Texture& height, const Material& material, const gl::Texture& destination);

 private:
  Pipeline& pipeline_;
  std::optional<gl::Texture> coarse_;
  int rows_done_ = 0;
};

}  // namespace cellsmith
