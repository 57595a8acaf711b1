#pragma once

#include "glsl/compose/noise_function.hpp"
#include "render/pipeline.hpp"

namespace cellsmith {

/// Draws one layer's raw noise, a tile at a time.
class FieldPass {
 public:
  /// May compile and run the layer's program.
  FieldPass(Pipeline& pipeline, const Document& document, const Layer& layer, glm::ivec2 resolution);

  /// The means of every octave of the layer that can fade, at whatever size.
  static FieldOptions measure_means(Pipeline& pipeline, const Document& document, const Layer& layer);

  /// A tile of the field, and what tells it from every other.
  struct Tile {
    std::shared_ptr<gl::Texture> texture;
    std::string key;
  };

  /// The field over `size` pixels from the placement's origin. With `keep` it comes from the
  /// pipeline's cache or goes there; without, the texture is good until the next call.
  /// A layer that another shifts needs the same tile of that one.
  Tile draw(Placement placement, glm::ivec2 size, bool keep, const Tile& shifting = {});

 private:
  double measure_mean(const Document& document, const Layer& layer, bool of_warp);
  void run(const Shader& shader, const Placement& placement, const gl::Texture& target, glm::ivec2 size,
           const Tile& shifting);
  std::shared_ptr<gl::Texture> allocate(glm::ivec2 size) const;

  Pipeline* pipeline_;
  bool plain_;
  bool moves_;
  bool timed_;
  FieldOptions options_;
  Shader shader_;
  size_t shader_hash_;
  std::shared_ptr<gl::Texture> scratch_;
};

/// A size to allocate for `size` pixels. llvmpipe compiles a program anew for each mix of sides
/// that are and are not powers of two, so this is never one.
inline glm::ivec2 scratch_size(glm::ivec2 size) { return glm::max(size, 2) | 1; }

}  // namespace cellsmith
