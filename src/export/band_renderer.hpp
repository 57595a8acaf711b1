#pragma once

#include <map>

#include "cellsmith/render/renderer.hpp"
#include "render/rect.hpp"

namespace cellsmith {

class Job;

/// The same rows of several maps, across the whole width.
using Band = std::map<Map, Image>;

/// Draws a sheet of frames a band at a time from the top, so that memory follows its width alone.
class BandRenderer {
 public:
  /// `frames` are in reading order, and fill whole rows of `columns`.
  BandRenderer(Pipeline& pipeline, Document document, std::vector<Map> maps, std::vector<RenderOptions> frames,
               int columns);
  ~BandRenderer();

  /// Compiles one program or draws one tile, unless a band is waiting to be taken. True if one is.
  bool step();

  Band take_band();

  bool done() const { return tiles_done_ == tiles_.size() && !band_full_; }
  double progress() const { return static_cast<double>(tiles_done_) / static_cast<double>(tiles_.size()); }

 private:
  struct Tile {
    int frame;
    Rect area;  ///< Within the frame.
  };

  Job& job_for(int frame);

  Pipeline& pipeline_;
  Document document_;
  std::vector<Map> maps_;
  std::vector<RenderOptions> frames_;
  int columns_;
  std::vector<Tile> tiles_;
  size_t tiles_done_ = 0;
  std::map<int, std::unique_ptr<Job>> jobs_;  ///< Of the frames that are begun and not finished.
  Band band_;
  bool band_full_ = false;
};

}  // namespace cellsmith
