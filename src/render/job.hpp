#pragma once

#include "cellsmith/render/renderer.hpp"
#include "plan/planner.hpp"
#include "render/pass_runner.hpp"

namespace cellsmith {

struct JobOptions {
  std::optional<glm::ivec2> resolution;  ///< For a preview that is smaller than the document.
  Moment moment;
  NormalConvention normal = NormalConvention::opengl;
  glm::ivec2 tile_size{512, 512};
  TilePace pace;  ///< How `tile_pixels` departs from that size.
  int relief_width = usual_relief_width;
  bool preview = false;  ///< Keeps what the next edit may leave unchanged.
  Subject subject;
  bool draft = false;           ///< Of a preview. What it keeps goes to a cache of its own.
  size_t unchanged_layers = 0;  ///< The lowest of a preview, which the last edit left alone. Their surface is kept.
};

/// The one render path, behind both the preview and every file: some maps of a document, drawn a
/// tile at a time. The stack is evaluated once for all of them.
class Job {
 public:
  /// Throws Error for an invalid document.
  Job(Pipeline& pipeline, const Document& document, const std::vector<Map>& maps, const JobOptions& options);

  glm::ivec2 resolution() const { return runner_.plan().resolution; }
  int samples() const { return runner_.plan().samples; }
  glm::ivec2 tile_size() const { return tile_size_; }
  std::vector<Rect> tiles() const { return tiles_of(resolution(), tile_size_); }

  /// For a caller that cuts tiles as it goes: a tiling of an area, and the most pixels for its next tile once it is
  /// prepared.
  Tiling tiling(Rect area) const { return {area, tile_size_, glm::min(resolution(), Tiling::longest_side)}; }
  int tile_pixels() { return runner_.tile_pixels(pace_, tile_size_); }

  /// Its section must have the size of the one that the job began with.
  void set_moment(Moment moment) { moment_ = moment; }

  /// Equal for two jobs of one resolution whenever they would draw the same map.
  Key fingerprint(Map map) const;

  /// Does one short step of what must precede `map`, for callers that stay responsive. True once
  /// there is nothing left. The calls below do whatever remains themselves.
  bool prepare(Map map);

  /// Evaluates the stack over a tile, which may lie outside the picture.
  void evaluate(Rect tile);

  /// The same, for as long as the pipeline's time slice lasts. True once it is complete; until then, ask again.
  bool evaluate_some(Rect tile);

  /// Draws a map of the tile last evaluated to `at` in the destination. It fills every channel, or from the one
  /// that is given only as many as it has.
  void finish(Map map, const gl::Texture& destination, glm::ivec2 at, std::optional<int> first_channel = {});

  /// Copies a map of the tile last evaluated to `at` in the image.
  void read(Map map, Image& image, glm::ivec2 at);

 private:
  /// Null for a map that has none.
  WholePicture* relief_for(Map map);
  void read_written(Map map, Rect area, Image& image, glm::ivec2 at);

  Pipeline& pipeline_;
  glm::ivec2 tile_size_;
  TilePace pace_;
  Moment moment_;
  PassRunner runner_;
  std::map<int, gl::Texture> staging_;  ///< By channel count.
  Rect tile_;
  Image written_;  ///< The tile's first target, once it has been read.
};

}  // namespace cellsmith
