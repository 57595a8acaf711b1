#include "editor/view/layer_thumbnails.hpp"

#include <utility>

#include "document/edits.hpp"
#include "editor/model/layer_matching.hpp"

namespace cellsmith::editor {
namespace {

constexpr int thumbnail_side = 75;
constexpr glm::ivec2 histogram_samples{151, 149};

}  // namespace

ValueSpread measure_layer(Pipeline& pipeline, const Document& document, size_t layer) {
  const Document alone = isolated(document, layer);
  PassRunner noise(pipeline, plan_noise(alone, 0, pipeline.catalog(), histogram_samples), true);
  return ValueSpread(noise.read({.size = histogram_samples}, 1).values);
}

void LayerThumbnails::follow(const std::vector<Layer>& layers) {
  if (layers == layers_) return;
  std::vector<Thumbnail> followed;
  for (const std::optional<size_t>& place : match_layers(layers_, layers))
    followed.push_back(place ? std::move(thumbnails_[*place]) : Thumbnail());
  thumbnails_ = std::move(followed);
  layers_ = layers;
}

void LayerThumbnails::forget() { follow({}); }

bool LayerThumbnails::update(const Document& document, size_t selected, bool histogram_too) {
  if (std::exchange(revision_, pipeline_.revision()) != pipeline_.revision()) {
    for (Thumbnail& thumbnail : thumbnails_) thumbnail.shows = {};
  }
  try {
    for (size_t i = 0; i < thumbnails_.size(); ++i) {
      Document alone = isolated(document, i);
      if (alone == thumbnails_[i].shows) continue;
      thumbnails_[i].shows = std::move(alone);
      thumbnails_[i].counted = false;
      draw(thumbnails_[i]);
      return true;
    }
    if (!histogram_too || selected >= thumbnails_.size() || std::exchange(thumbnails_[selected].counted, true))
      return false;
    thumbnails_[selected].histogram = histogram_of(measure_layer(pipeline_, document, selected));
  } catch (const std::exception&) {
    // The preview reports the same error.
  }
  return true;
}

void LayerThumbnails::draw(Thumbnail& thumbnail) {
  constexpr glm::ivec2 size{thumbnail_side, thumbnail_side};
  Job job(pipeline_, thumbnail.shows, {Map::color}, {.resolution = size, .preview = true});
  job.evaluate({.size = size});
  if (!thumbnail.texture) thumbnail.texture = std::make_shared<gl::Texture>(size, GL_RGBA8);
  job.finish(Map::color, *thumbnail.texture, {0, 0});
}

}  // namespace cellsmith::editor
