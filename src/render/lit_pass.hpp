#pragma once

#include "render/baked_material.hpp"

namespace cellsmith {

enum class LitQuality {
  draft,  ///< A coarse mesh, with no anti-aliasing.
  fine,
};

/// Draws a baked material on a shape, under a key light and a soft sky.
class LitPass {
 public:
  explicit LitPass(Pipeline& pipeline);

  /// Draws `tile` of a picture of `size` to `at` in an RGBA8 destination, sRGB-encoded.
  void draw(BakedMaterial& material, const LitView& view, LitQuality quality, glm::ivec2 size, Rect tile,
            const gl::Texture& destination, glm::ivec2 at);

 private:
  /// A unit square cut into quads, which the vertex shader bends into each shape.
  struct Mesh {
    explicit Mesh(int quads_per_side);
    gl::VertexArray layout;
    gl::Buffer vertices;
    gl::Buffer indices;
    GLsizei index_count;
  };

  struct Canvas {
    Canvas(glm::ivec2 canvas_size, int samples);
    glm::ivec2 size;
    gl::Framebuffer framebuffer;
    gl::Renderbuffer color;
    gl::Renderbuffer depth;
  };

  void draw_shape(BakedMaterial& material, const LitView& view, LitQuality quality, glm::ivec2 size, Rect tile);

  Pipeline& pipeline_;
  std::map<int, Mesh> meshes_;
  std::map<LitQuality, Canvas> canvases_;
  std::optional<gl::Texture> resolved_;
};

}  // namespace cellsmith
