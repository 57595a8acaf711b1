#include "export/band_renderer.hpp"

#include <algorithm>
#include <utility>

namespace cellsmith {
namespace {

/// A tile of a heavy material takes some tens of milliseconds in software.
constexpr glm::ivec2 usual_file_tile{254, 254};

}  // namespace

BandRenderer::BandRenderer(Pipeline& pipeline, const Document& document, const std::set<Plane>& planes,
                           const std::vector<RenderOptions>& frames, int columns)
    : size_(section_size(document, frames.front().section)),
      columns_(columns),
      jobs_(plane_jobs(pipeline, document, planes,
                       {.moment{.section = frames.front().section},
                        .normal = frames.front().normal,
                        .tile_size = usual_file_tile,
                        .pace = file_pace})) {
  for (const RenderOptions& frame : frames) moments_.push_back(moment_at(document, frame.time, frame.section));
}

bool BandRenderer::step() {
  if (band_full_) return true;
  const Moment moment = moments_[row_ / size_.y * columns_ + column_];
  if (!std::ranges::all_of(jobs_, [&](PlaneJob& job) { return job.prepare(moment); })) return false;

  const auto top = static_cast<int>(row_ % size_.y);
  const int rows = std::min(usual_file_tile.y, size_.y - top);
  if (tiling_.done()) tiling_ = {{{0, top}, {size_.x, rows}}, usual_file_tile};
  int pixels = TilePace::most_pixels;
  for (PlaneJob& job : jobs_) pixels = std::min(pixels, job.tile_pixels());
  const Rect tile = tiling_.take(pixels);
  for (PlaneJob& job : jobs_)
    job.draw(tile, *band_, {columns_ * size_.x, rows}, tile.origin + glm::ivec2(column_ * size_.x, -top));
  pixels_done_ += pixels_in(tile.size);
  if (!tiling_.done() || ++column_ < columns_) return false;
  column_ = 0;
  row_ += rows;
  return band_full_ = true;
}

std::shared_ptr<const Band> BandRenderer::take_band() {
  band_full_ = false;
  std::swap(band_, last_band_);
  if (band_.use_count() != 1) band_ = std::make_shared<Band>();
  return last_band_;
}

}  // namespace cellsmith
