#include "editor/view/lit_thumbnail.hpp"

#include <utility>

#include "editor/view/picture_textures.hpp"

namespace cellsmith::editor {

std::optional<Image> draw_lit_thumbnail(WorkerLink& link, Document document, const ThumbnailOptions& options) {
  Pipeline& pipeline = link.renderer().pipeline();
  document.samples = 1;
  BakedMaterial material(pipeline, lit_resolution(document, options.map_side));
  // As a preview, so that the programs that were compiled for the window serve.
  material.start_lit(document,
                     {.moment = options.moment,
                      .tile_size{options.map_side, 132},
                      .pace = frame_pace,
                      .relief_width = options.quality == LitQuality::draft ? small_relief_width : usual_relief_width,
                      .preview = true});
  while (!material.step()) {
    if (link.stopping()) return std::nullopt;
  }
  const glm::ivec2 size(options.side);
  const gl::Texture target(size, GL_RGBA8);
  LitPass(pipeline).draw(material, options.view, options.quality, size, {.size = size}, target, {0, 0});
  Image image(size, 3);
  pipeline.read(target, {.size = size}, image);
  return image;
}

GalleryThumbnail::GalleryThumbnail(Workers& workers, Document document) : worker_(workers) {
  const auto draw = [this, document = std::move(document)](WorkerLink& link) {
    std::optional<Image> drawn = draw_lit_thumbnail(link, document, {320, 512, LitQuality::fine});
    if (!drawn) return;
    link.send([this, image = std::move(*drawn)] {
      image_ = image;
      texture_ = mipmapped_texture_of(image);
    });
  };
  worker_.start(draw, [this](const WorkEnd& end) { end_ = end; });
}

}  // namespace cellsmith::editor
