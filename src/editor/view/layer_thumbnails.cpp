#include "editor/view/layer_thumbnails.hpp"

#include <algorithm>

#include "cellsmith/base/error.hpp"
#include "document/edits.hpp"

namespace cellsmith::editor {
namespace {

constexpr int thumbnail_side = 75;
constexpr glm::ivec2 histogram_samples{151, 149};

}  // namespace

Histogram histogram_of(std::vector<float> values) {
  std::erase_if(values, [](float value) { return !std::isfinite(value); });
  if (values.empty()) return {};
  std::ranges::sort(values);
  const size_t rare = values.size() / 500;
  const auto rounded = [](float value) { return std::round(value * 1000.0) / 1000; };
  Histogram histogram{.span{std::min(0.0F, values.front()), std::max(1.0F, values.back())},
                      .bulk{rounded(values[rare]), rounded(values[values.size() - 1 - rare])}};
  const size_t count = histogram.bars.size();
  for (const float value : values) {
    const double share = (value - histogram.span.low) / (histogram.span.high - histogram.span.low);
    ++histogram.bars[std::min(static_cast<size_t>(share * static_cast<double>(count)), count - 1)];
  }
  // Roots keep a spike from flattening everything else.
  const float tallest = std::ranges::max(histogram.bars);
  for (float& bar : histogram.bars) bar = std::sqrt(bar / tallest);
  return histogram;
}

bool LayerThumbnails::update(const Document& document, size_t selected, bool histogram_too) {
  if (revision_ != pipeline_.revision()) {
    revision_ = pipeline_.revision();
    for (Thumbnail& thumbnail : thumbnails_) thumbnail.shows = {};
    counted_ = {};
  }
  thumbnails_.resize(document.layers.size());
  try {
    for (size_t i = 0; i < thumbnails_.size(); ++i) {
      Document alone = isolated(document, i);
      if (alone == thumbnails_[i].shows) continue;
      thumbnails_[i].shows = std::move(alone);
      draw(thumbnails_[i]);
      return true;
    }
    if (!histogram_too || selected >= thumbnails_.size() || counted_ == thumbnails_[selected].shows) return false;
    counted_ = thumbnails_[selected].shows;
    count(counted_);
  } catch (const Error&) {
    // The preview reports the same error.
  }
  return true;
}

std::shared_ptr<gl::Texture> LayerThumbnails::thumbnail(size_t layer) const {
  return layer < thumbnails_.size() ? thumbnails_[layer].texture : nullptr;
}

void LayerThumbnails::draw(Thumbnail& thumbnail) {
  constexpr glm::ivec2 size{thumbnail_side, thumbnail_side};
  Job job(pipeline_, thumbnail.shows, {Map::color}, {.resolution = size, .keep_fields = true});
  job.evaluate({.size = size});
  if (!thumbnail.texture) thumbnail.texture = std::make_shared<gl::Texture>(size, GL_RGBA8);
  job.finish(Map::color, *thumbnail.texture, {0, 0});
}

void LayerThumbnails::count(const Document& alone) {
  FieldPass field(pipeline_, alone, alone.layers.front(), histogram_samples);
  Image raw(histogram_samples, 1);
  pipeline_.read(*field.draw({.resolution = histogram_samples}, histogram_samples, true).texture,
                 {.size = histogram_samples}, raw);
  histogram_ = histogram_of(std::move(raw.values));
}

}  // namespace cellsmith::editor
