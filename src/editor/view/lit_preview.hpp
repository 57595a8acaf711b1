#pragma once

#include "editor/view/scene.hpp"

namespace cellsmith::editor {

/// The lit view's pictures, drawn in short steps: a draft, and the fine one that takes its place.
class LitPreview {
 public:
  explicit LitPreview(Pipeline& pipeline) : pipeline_(pipeline), pass_(pipeline) {}

  /// Begins a draft with this longer side, or with none the fine picture. It drops any other in progress.
  void start(const Scene& scene, std::optional<int> side);

  /// Draws for as long as the time slice lasts. True once the picture is complete.
  bool step(BakedMaterial& material, const Scene& scene);

  /// Puts a draft that has been completed in place of what was shown.
  void show_draft();

  /// What a fine picture has been seen to take. Infinite before the first.
  double fine_seconds(const BakedMaterial& material, const Scene& scene) {
    return pixels_in(scene.viewport) * pass_.seconds_per_pixel(material, scene.view, LitQuality::fine);
  }

  /// What the scene's shape shows of a material's maps.
  PicturePart part_in_view(BakedMaterial& material, const Scene& scene);

  /// Either may be null. While a volume's fine one comes down over the draft, `fine_rows` of it are done.
  const gl::Texture* draft() const { return draft_ ? &*draft_ : nullptr; }
  const gl::Texture* fine() const { return fine_ && fine_rows_ > 0 ? &*fine_ : nullptr; }
  int fine_rows() const { return fine_rows_; }

 private:
  Pipeline& pipeline_;
  LitPass pass_;
  LitQuality quality_ = LitQuality::draft;  ///< These three are of the picture in progress.
  glm::ivec2 size_{0, 0};
  int rows_ = 0;
  std::optional<gl::Texture> draft_;
  std::optional<gl::Texture> next_draft_;
  std::optional<gl::Texture> fine_;
  int fine_rows_ = 0;
};

}  // namespace cellsmith::editor
