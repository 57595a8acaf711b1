#include "editor/view/layer_thumbnails.hpp"

#include <algorithm>
#include <utility>

#include "editor/model/layer_pairing.hpp"

namespace cellsmith::editor {
namespace {

constexpr int thumbnail_side = 75;
constexpr glm::ivec2 histogram_samples{151, 149};

Plan plan_histogram(const Pipeline& pipeline, const Document& document, size_t layer) {
  return plan_noise(document, layer, pipeline.catalog(), histogram_samples);
}

ValueSpread spread_drawn_by(PassRunner& noise) {
  return ValueSpread(noise.read({.size = histogram_samples}, 1).values);
}

}  // namespace

ValueSpread measure_layer(Pipeline& pipeline, const Document& document, size_t layer) {
  PassRunner noise(pipeline, plan_histogram(pipeline, document, layer), true);
  return spread_drawn_by(noise);
}

ValueSpread measure_map(Pipeline& pipeline, const Document& document, Map map) {
  // Fine enough for the usual radius of a survey, and in the document's proportions.
  const glm::ivec2 size = fit_within(document.size, 255);
  Job job(pipeline, document, {map}, {.resolution = size, .preview = true});
  Image image(size, 1);
  job.evaluate({.size = size});
  job.read(map, image, {0, 0});
  return ValueSpread(std::move(image.values));
}

void LayerThumbnails::follow(const std::vector<Layer>& layers) {
  if (layers == layers_) return;
  std::vector<Thumbnail> followed;
  for (const std::optional<size_t>& place : pair_layers(layers_, layers))
    followed.push_back(place ? std::move(thumbnails_[*place]) : Thumbnail());
  thumbnails_ = std::move(followed);
  layers_ = layers;
  drop_unfinished();
}

void LayerThumbnails::forget() { follow({}); }

void LayerThumbnails::drop_unfinished() {
  in_hand_.reset();
  drawing_.reset();
  counting_.reset();
}

bool LayerThumbnails::update(const Document& document, size_t selected, bool histogram_too) {
  if (std::exchange(revision_, pipeline_.revision()) != pipeline_.revision() || document != document_) {
    document_ = document;
    drop_unfinished();
    for (Thumbnail& thumbnail : thumbnails_) thumbnail.checked = false;
  }
  if (selected >= thumbnails_.size()) return false;
  // The selected layer is the likeliest to have changed.
  const auto unchecked = std::ranges::find(thumbnails_, false, &Thumbnail::checked);
  const bool drawn = unchecked == thumbnails_.end();
  if (drawn && (!histogram_too || thumbnails_[selected].counted)) return false;
  const size_t layer = drawn || !thumbnails_[selected].checked ? selected : unchecked - thumbnails_.begin();
  if (in_hand_ != layer) drop_unfinished();
  in_hand_ = layer;
  try {
    if (!(drawn ? count(layer) : redraw(layer))) return true;
  } catch (const std::exception&) {
    // The preview reports the same error.
  }
  (drawn ? thumbnails_[layer].counted : thumbnails_[layer].checked) = true;
  drop_unfinished();
  return true;
}

bool LayerThumbnails::redraw(size_t layer) {
  constexpr glm::ivec2 size{thumbnail_side, thumbnail_side};
  Thumbnail& thumbnail = thumbnails_[layer];
  if (!drawing_) {
    drawing_.emplace(pipeline_, document_, std::vector{Map::color},
                     JobOptions{.resolution = size, .preview = true, .only_layer = layer});
  }
  const Key fingerprint = drawing_->fingerprint(Map::color);
  if (thumbnail.shows == fingerprint) return true;
  if (!drawing_->prepare(Map::color)) return false;
  drawing_->evaluate({.size = size});
  if (!thumbnail.texture) thumbnail.texture = std::make_shared<gl::Texture>(size, GL_RGBA8);
  drawing_->finish(Map::color, *thumbnail.texture, {0, 0});
  thumbnail.shows = fingerprint;
  thumbnail.counted = false;
  return true;
}

bool LayerThumbnails::count(size_t layer) {
  if (!counting_) counting_.emplace(pipeline_, plan_histogram(pipeline_, document_, layer), true);
  if (!counting_->prepare()) return false;
  thumbnails_[layer].histogram = histogram_of(spread_drawn_by(*counting_));
  return true;
}

}  // namespace cellsmith::editor
