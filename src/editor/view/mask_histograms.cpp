#include "editor/view/mask_histograms.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "document/reads.hpp"
#include "plan/planner.hpp"

namespace cellsmith::editor {
namespace {

/// A small picture tells how values are spread, unless they come from detail that is finer than its pixels.
glm::ivec2 size_to_count(const Document& document, const Mask& mask) {
  constexpr int small_side = 255;
  const bool fine = surveys(mask.read) && mask.radius * small_side < 2;
  return fit_within(document.size, fine ? 1024 : small_side);
}

}  // namespace

bool MaskHistograms::update(const Document& document, size_t layer, const std::set<MaskWatch::Slot>& wanted,
                            Moment moment) {
  if (wanted.empty() || layer >= document.layers.size()) return false;
  const bool other_layer = std::exchange(layer_, layer) != layer;
  if (other_layer) {
    histograms_.clear();
    shows_.clear();
  }
  if (other_layer || revision_ != pipeline_.revision() || moment != moment_ || document != document_) {
    revision_ = pipeline_.revision();
    moment_ = moment;
    document_ = document;
    checked_.clear();
    runner_.reset();
  }
  const auto due = std::ranges::find_if(wanted, [&](MaskWatch::Slot slot) {
    return !checked_.contains(slot) && MaskWatch::has_mask(document.layers[layer], slot);
  });
  if (due == wanted.end()) return false;
  if (std::exchange(in_hand_, *due) != *due) runner_.reset();
  try {
    if (const DrawStep step = count(*due); step != DrawStep::last) return step == DrawStep::taken;
  } catch (const std::exception&) {
    // The preview reports the same error.
  }
  checked_.insert(*due);
  runner_.reset();
  return true;
}

DrawStep MaskHistograms::count(MaskWatch::Slot slot) {
  if (!runner_) {
    Document document = document_;
    document.samples = 1;
    const Layer& layer = document.layers[layer_];
    const glm::ivec2 size = size_to_count(document, (slot ? layer.writes[*slot].mask : layer.mask).value_or(Mask()));
    const PlanOptions options{
        .purpose = Purpose::preview, .resolution = size, .subject = MaskProbe{layer_, slot, true}};
    runner_.emplace(pipeline_, plan_maps(document, std::array{Map::opacity}, pipeline_.catalog(), options),
                    Keeping::for_preview);
    tiles_left_ = tiles_of(runner_->plan().resolution, {128, 128});
    values_.clear();
  }
  const Plan& plan = runner_->plan();
  const Pass& mask = plan.pass_for(Map::opacity);
  const Key shows = key_of(mask.key, mask.seen(moment_), revision_, plan.resolution);
  if (shows_[slot] == shows) return DrawStep::last;
  if (!ready_(plan)) return DrawStep::waiting;
  if (!runner_->prepare(moment_)) return DrawStep::taken;
  const int channel = place_of(Map::opacity).channel;
  const Image tile = runner_->read(tiles_left_.back(), channel + 1, moment_);
  // An odd stride meets every column.
  const size_t stride = (static_cast<size_t>(pixels_in(plan.resolution)) >> 16) | 1;
  for (size_t i = channel; i < tile.values.size(); i += stride * tile.channels)
    values_.push_back(static_cast<float>(glm::mix(MaskProbe::raw_range.x, MaskProbe::raw_range.y, tile.values[i])));
  tiles_left_.pop_back();
  if (!tiles_left_.empty()) return DrawStep::taken;
  histograms_[slot] = close_histogram_of(ValueSpread(std::move(values_)));
  shows_[slot] = shows;
  return DrawStep::last;
}

std::map<MaskWatch::Slot, Histogram> MaskHistograms::of(size_t layer) const {
  return layer == layer_ ? histograms_ : std::map<MaskWatch::Slot, Histogram>();
}

}  // namespace cellsmith::editor
