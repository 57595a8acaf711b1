#pragma once

#include "render/lit_shape.hpp"
#include "render/lit_volume.hpp"

namespace cellsmith {

/// Draws a baked material on a shape, on a globe or as a volume, in the light of an environment, with its marks if it
/// has any.
class LitPass {
 public:
  explicit LitPass(Pipeline& pipeline);

  /// For the draws that follow.
  void set_stage(const Stage& stage);

  /// Does one short step of what must precede a fine draw, for callers that stay responsive. True once there is
  /// nothing left. `draw` does whatever remains itself.
  bool prepare(const BakedMaterial& material, const LitView& view);

  /// What such a draw has been seen to take. Infinite before the first.
  double seconds_per_pixel(const BakedMaterial& material, const LitView& view, LitQuality quality) {
    return cost_of(material, view, quality)->seconds_per_pixel();
  }

  /// Draws `tile` of a picture of `size` to `at` in an RGBA8 destination, sRGB-encoded.
  void draw(BakedMaterial& material, const LitView& view, LitQuality quality, glm::ivec2 size, Rect tile,
            const gl::Texture& destination, glm::ivec2 at);

  /// The same, for as long as the time slice lasts, though a volume's tile is never cut. True once it is complete, and
  /// only then is the destination touched. Until then, ask again or restart.
  bool draw_some(BakedMaterial& material, const LitShot& shot, const gl::Texture& destination, glm::ivec2 at);
  void restart() { next_ = Part::backdrop; }

  /// The part of its maps that such a picture shows, with some to spare. It is the whole unless the view is zoomed in.
  /// It drops any work in progress.
  PicturePart part_in_view(BakedMaterial& material, const LitView& view, glm::ivec2 size);

 private:
  enum class Part { backdrop, subject, copy };

  struct Canvas {
    Canvas(glm::ivec2 canvas_size, int samples);
    glm::ivec2 size;
    gl::Framebuffer framebuffer;
    gl::Renderbuffer color;
    gl::Renderbuffer depth;
  };

  void bind_canvas(glm::ivec2 size, int samples);
  const Pacer::Cost& cost_of(const BakedMaterial& material, const LitView& view, LitQuality quality);
  const EnvironmentMap& bind_environment(Lighting lighting);
  void draw_volume(const BakedMaterial& material, const LitShot& shot);
  void resolve(glm::ivec2 size, int samples);

  Pipeline& pipeline_;
  Stage stage_;
  LitVolume volume_{pipeline_};
  LitShape shape_{pipeline_};
  std::shared_ptr<const EnvironmentMap> uploaded_;
  gl::Texture environment_;
  std::map<int, Canvas> canvases_;  ///< By their samples.
  std::optional<gl::Texture> resolved_;
  std::map<Key, Pacer::Cost> costs_;
  Part next_ = Part::backdrop;
};

}  // namespace cellsmith
