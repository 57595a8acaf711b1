#pragma once

#include "editor/view/worker.hpp"
#include "gl/texture.hpp"
#include "render/lit_pass.hpp"

namespace cellsmith::editor {

/// How a small lit picture of a material is drawn.
struct ThumbnailOptions {
  int side;
  int map_side;
  LitQuality quality;
  LitView view;
  Moment moment;
};

/// Three channels of sRGB, or nothing if the work was stopped. Throws Error.
std::optional<Image> draw_lit_thumbnail(WorkerLink& link, Document document, const ThumbnailOptions& options);

/// A material on a sphere, as the gallery shows one, drawn on another thread.
class GalleryThumbnail {
 public:
  GalleryThumbnail(Workers& workers, Document document);

  /// Throws Error if it could not be drawn.
  void check() const { end_.check(); }

  /// Null until it is finished.
  const std::shared_ptr<gl::Texture>& texture() const { return texture_; }

  /// Only once it is.
  const Image& image() const { return image_; }

 private:
  Image image_;
  std::shared_ptr<gl::Texture> texture_;
  WorkEnd end_;
  Worker worker_;
};

}  // namespace cellsmith::editor
