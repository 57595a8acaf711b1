#include "editor/view/layer_picture.hpp"

#include <algorithm>
#include <array>

#include "editor/view/picture_textures.hpp"
#include "plan/planner.hpp"

namespace cellsmith::editor {
namespace {

constexpr glm::ivec2 usual_layer_tile{126, 126};

}  // namespace

// A height that is drawn alone needs no further program to finish it.
LayerPicture::LayerPicture(Pipeline& pipeline, const Document& document, size_t layer, glm::ivec2 size, Moment moment)
    : runner_(pipeline,
              plan_maps(document, std::array{Map::height}, pipeline.catalog(),
                        {.purpose = Purpose::preview,
                         .resolution = size,
                         .subject = LayerValue{layer},
                         .section = moment.section}),
              Keeping::for_preview),
      moment_(moment),
      fingerprint_(key_of(plan().passes.back().key, plan().passes.back().seen(moment), pipeline.revision())),
      tiling_({.size = plan().resolution}, usual_layer_tile, plan().resolution),
      values_(plan().resolution, 1) {}

std::shared_ptr<gl::Texture> LayerPicture::step() {
  if (!runner_.prepare(moment_)) return nullptr;
  const Rect tile = tiling_.take(runner_.tile_pixels(frame_pace, usual_layer_tile));
  const Image part = runner_.read(tile, 1, moment_);
  for (int y = 0; y < tile.size.y; ++y)
    std::copy_n(&part.values[part.index(0, y)], tile.size.x,
                &values_.values[values_.index(tile.origin.x, tile.origin.y + y)]);
  return tiling_.done() ? texture_of(values_) : nullptr;
}

}  // namespace cellsmith::editor
