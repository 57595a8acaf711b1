#include "editor/view/layer_thumbnails.hpp"

#include <algorithm>
#include <utility>

#include "editor/model/layer_pairing.hpp"
#include "editor/view/value_samples.hpp"

namespace cellsmith::editor {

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
    if (const DrawStep step = drawn ? count(layer) : redraw(layer); step != DrawStep::last)
      return step == DrawStep::taken;
  } catch (const std::exception&) {
    // The preview reports the same error.
  }
  (drawn ? thumbnails_[layer].counted : thumbnails_[layer].checked) = true;
  drop_unfinished();
  return true;
}

DrawStep LayerThumbnails::redraw(size_t layer) {
  constexpr glm::ivec2 size{75, 75};
  Thumbnail& thumbnail = thumbnails_[layer];
  if (!drawing_) drawing_.emplace(pipeline_, document_, layer, size);
  if (thumbnail.shows == drawing_->fingerprint()) return DrawStep::last;
  if (!ready_(drawing_->plan())) return DrawStep::waiting;
  std::shared_ptr<gl::Texture> texture = drawing_->step();
  if (!texture) return DrawStep::taken;
  thumbnail.texture = std::move(texture);
  thumbnail.shows = drawing_->fingerprint();
  thumbnail.counted = false;
  return DrawStep::last;
}

DrawStep LayerThumbnails::count(size_t layer) {
  if (!counting_)
    counting_.emplace(pipeline_, plan_layer_samples(document_, layer, pipeline_.catalog()), Keeping::for_preview);
  if (!ready_(counting_->plan())) return DrawStep::waiting;
  if (!counting_->prepare()) return DrawStep::taken;
  thumbnails_[layer].histogram = histogram_of(spread_drawn_by(*counting_));
  return DrawStep::last;
}

}  // namespace cellsmith::editor
