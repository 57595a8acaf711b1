#include "cellsmith/render/renderer.hpp"

#include "render/feature_points.hpp"
#include "render/lit_pass.hpp"

namespace cellsmith {

Renderer::Renderer(ShaderLibrary library) : pipeline_(std::make_unique<Pipeline>(std::move(library))) {}

Renderer::~Renderer() = default;

const Catalog& Renderer::catalog() const { return pipeline_->catalog(); }

Image Renderer::render(const Document& document, Map map, const RenderOptions& options) {
  Job job(*pipeline_, document, {map}, {.moment = moment_at(document, options.time), .normal = options.normal});
  Image image(document.size, channel_count(map));
  for (const Rect& tile : job.tiles()) {
    job.evaluate(tile);
    job.read(map, image, tile.origin);
  }
  return image;
}

Image Renderer::render_lit(const Document& document, const LitView& view, glm::ivec2 size, double time) {
  constexpr int tile_side = 1024;
  BakedMaterial material(*pipeline_, fit_within(document.size, largest_baked_side));
  material.start(document, all_maps, {.moment = moment_at(document, time)});
  while (!material.step()) {
  }
  LitPass lit(*pipeline_);
  Image image(size, 3);
  const gl::Texture target(glm::min(size, tile_side), GL_RGBA8);
  for (const Rect& tile : tiles_of(size, target.size())) {
    lit.draw(material, view, LitQuality::fine, size, tile, target, {0, 0});
    pipeline_->read(target, {.size = tile.size}, image, tile.origin);
  }
  return image;
}

FeaturePoints Renderer::feature_points(const Document& document, size_t layer, double time) {
  return read_feature_points(*pipeline_, document, layer, phase_at(document, time), 2048 * 2048);
}

}  // namespace cellsmith
