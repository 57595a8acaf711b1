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

BandRenderer::BandRenderer(Pipeline& pipeline, Document document, std::vector<Map> maps,
                           std::vector<RenderOptions> frames, int columns)
    : pipeline_(pipeline),
      document_(std::move(document)),
      maps_(std::move(maps)),
      frames_(std::move(frames)),
      columns_(columns) {
  for (int frame = 0; frame < std::ssize(frames_); ++frame) {
    for (const Rect& area : tiles_of(document_.size, tile_size)) tiles_.push_back({frame, area});
  }
  std::ranges::sort(tiles_, {}, [&](const Tile& tile) {
    return std::tuple(tile.frame / columns_, tile.area.origin.y, tile.frame, tile.area.origin.x);
  });
}

BandRenderer::~BandRenderer() = default;

bool BandRenderer::step() {
  if (band_full_) return true;
  const auto [frame, area] = tiles_[tiles_done_];
  Job& job = job_for(frame);
  if (!std::ranges::all_of(maps_, [&](Map map) { return job.prepare(map); })) return false;

  const int width = columns_ * document_.size.x;
  const int left = frame % columns_ * document_.size.x + area.origin.x;
  job.evaluate(area);
  for (const Map map : maps_) {
    if (left == 0) band_[map] = Image({width, area.size.y}, channel_count(map));
    job.read(map, band_[map], {left, 0});
  }
  if (area.origin + area.size == document_.size) jobs_.erase(frame);
  ++tiles_done_;
  return band_full_ = left + area.size.x == width;
}

Band BandRenderer::take_band() {
  band_full_ = false;
  return std::exchange(band_, {});
}

Job& BandRenderer::job_for(int frame) {
  std::unique_ptr<Job>& job = jobs_[frame];
  if (!job) {
    const RenderOptions& options = frames_[frame];
    job = std::make_unique<Job>(
        pipeline_, document_, maps_,
        JobOptions{.moment = moment_at(document_, options.time), .normal = options.normal, .tile_size = tile_size});
  }
  return *job;
}

}  // namespace cellsmith
