#include "export/band_renderer.hpp"

#include <algorithm>
#include <tuple>
#include <utility>

#include "render/job.hpp"

namespace cellsmith {
namespace {

/// A tile of a heavy material takes some tens of milliseconds in software.
constexpr glm::ivec2 tile_size{254, 254};

}  // namespace

BandRenderer::BandRenderer(Pipeline& pipeline, const Document& document, std::vector<Map> maps,
                           const std::vector<RenderOptions>& frames, int columns)
    : size_(document.size),
      maps_(std::move(maps)),
      columns_(columns),
      job_(std::make_unique<Job>(pipeline, document, maps_,
                                 JobOptions{.normal = frames.front().normal, .tile_size = tile_size})) {
  for (int frame = 0; frame < std::ssize(frames); ++frame) {
    moments_.push_back(moment_at(document, frames[frame].time));
    for (const Rect& area : tiles_of(size_, tile_size)) tiles_.push_back({frame, area});
  }
  std::ranges::sort(tiles_, {}, [&](const Tile& tile) {
    return std::tuple(tile.frame / columns_, tile.area.origin.y, tile.frame, tile.area.origin.x);
  });
}

BandRenderer::~BandRenderer() = default;

bool BandRenderer::step() {
  if (band_full_) return true;
  const auto [frame, area] = tiles_[tiles_done_];
  job_->set_moment(moments_[frame]);
  if (!std::ranges::all_of(maps_, [&](Map map) { return job_->prepare(map); })) return false;

  const int width = columns_ * size_.x;
  const int left = frame % columns_ * size_.x + area.origin.x;
  job_->evaluate(area);
  for (const Map map : maps_) {
    if (left == 0) band_[map] = Image({width, area.size.y}, channel_count(map));
    job_->read(map, band_[map], {left, 0});
  }
  ++tiles_done_;
  return band_full_ = left + area.size.x == width;
}

Band BandRenderer::take_band() {
  band_full_ = false;
  return std::exchange(band_, {});
}

}  // namespace cellsmith
