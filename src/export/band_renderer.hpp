#pragma once

#include <cstddef>
#include <memory>

#include "base/rect.hpp"
#include "cellsmith/render/renderer.hpp"
#include "export/plane_job.hpp"
#include "plan/moment.hpp"

namespace cellsmith {

/// Draws a sheet of frames a band at a time from the top, so that memory follows its width alone.
class BandRenderer {
 public:
  /// `frames` are in reading order, and fill whole rows of `columns`. They differ only in their time and section.
  BandRenderer(Pipeline& pipeline, const Document& document, const std::set<Plane>& planes,
               const std::vector<RenderOptions>& frames, int columns);

  /// Compiles one program or draws one tile, unless a band is waiting to be taken. True if one is.
  bool step();

  /// Its memory is drawn into again, once the caller has let go of it.
  std::shared_ptr<const Band> take_band();

  bool done() const { return row_ == size_.y * std::ssize(moments_) / columns_ && !band_full_; }
  double progress() const { return pixels_done_ / size_.x / size_.y / static_cast<double>(moments_.size()); }

 private:
  glm::ivec2 size_;
  std::vector<Moment> moments_;  ///< Of each frame.
  int columns_;
  std::ptrdiff_t row_ = 0;  ///< The sheet's row at which the band in hand begins,
  int column_ = 0;          ///< the frame of it that is in hand,
  Tiling tiling_;           ///< and what is left of that.
  double pixels_done_ = 0;
  std::vector<PlaneJob> jobs_;
  std::shared_ptr<Band> band_ = std::make_shared<Band>();
  std::shared_ptr<Band> last_band_;
  bool band_full_ = false;
};

}  // namespace cellsmith
