#pragma once

#include "render/ready_plan.hpp"

namespace cellsmith {

/// What a runner keeps of its work, and where.
enum class Keeping {
  for_file,     ///< A few whole pictures, itself, since the frames of a sheet are drawn side by side.
  for_preview,  ///< Those and each tile of each noise, filter and survey, in the pipeline's cache, for after an edit.
  for_draft,    ///< The same, in its cache for drafts.
};

/// Draws a plan up to its result, a tile at a time.
class PassRunner {
 public:
  PassRunner(Pipeline& pipeline, Plan plan, Keeping keeping = Keeping::for_file);

  /// For a plan inside another, whose cache it shares.
  PassRunner(Pipeline& pipeline, Plan plan, KeptPictures& kept);

  const Plan& plan() const { return ready_.plan(); }

  /// Has a preview keep one more thing: the last part of the stack that holds only so many of the lowest layers.
  void keep_surface_of(size_t layers);

  /// Readies one more program, or draws a little more of a whole picture or of a shader's buffers, so that a caller can
  /// stay responsive. True once all are ready.
  bool prepare(Moment moment = {}) { return ready_.prepare(moment); }
  void prepare_all(Moment moment = {});

  /// For each pixel of the result, if none of its passes is found in a cache. Infinite until all have been drawn.
  double seconds_per_pixel();

  /// Of one pass, such as a round that follows the result. It readies the program.
  double seconds_per_pixel(size_t index) { return ready_.shader_of(index).seconds_per_pixel(); }

  /// The most pixels of the result for the next tile.
  int tile_pixels(TilePace pace, glm::ivec2 usual);

  /// That of a WholePass. Those after the result are left to the caller to prepare.
  WholePicture& whole(size_t index) { return ready_.whole(index); }

  /// The tile is in the result's pixels, and may lie outside the picture. Does what is left of the preparation.
  void draw(Rect tile, Moment moment = {});

  /// The same, for as long as the pipeline's time slice lasts. True once the tile is complete; until then, ask again.
  bool draw_some(Rect tile, Moment moment);

  /// A target of the result, whose corner is that of `area`. It holds the sum of the plan's samples, until the next
  /// draw.
  const gl::Texture& result(int target = 0) const { return *outputs_[plan().result][target]; }
  Rect area() const { return plan().shrink > 1 ? tile_ : area_; }

  /// Draws a tile, and returns the first channels of the result's first target.
  Image read(Rect tile, int channels, Moment moment = {});

  /// Draws `part` of a round that follows the result. Both textures hold `area`, which `part` is counted in.
  void draw_round(size_t index, const gl::Texture& last, const gl::Texture& target, Rect area, Rect part,
                  Moment moment);

 private:
  /// How far the tile in hand has got.
  struct Progress {
    Moment moment;
    int sample = 0;
    std::vector<bool> wanted;  ///< The passes that this sample has still to draw. Empty until it is begun.
    int rows = 0;              ///< Of the first of those, counted in the area.
  };

  PassRunner(Pipeline& pipeline, Plan planned, std::unique_ptr<KeptPictures> own, KeptPictures* kept);

  void begin_tile(Rect tile, Moment moment);
  bool go_on(bool sliced);
  bool draw_pass(size_t index, const Placement& placement, bool sliced);
  Rect part_for(size_t index) const;
  std::optional<Key> tile_key(size_t index, const Placement& placement) const;
  std::vector<bool> take_kept(const Placement& placement);
  void run(size_t index, const Placement& placement, int first_row, int rows);

  Pipeline& pipeline_;
  std::unique_ptr<KeptPictures> own_kept_;
  KeptPictures& kept_;
  ReadyPlan ready_;
  int revision_;
  std::vector<int> aprons_;           ///< For each pass.
  std::vector<size_t> last_readers_;  ///< Likewise.
  std::vector<PassOutput> outputs_;   ///< Likewise, from when it is drawn until it has been read.
  ScratchTextures scratch_;
  Rect tile_;
  Rect area_;
  std::optional<Progress> progress_;
  std::optional<size_t> kept_surface_;
};

/// The value of a MeanPass, or of a BlankPass that stands for one.
double measure_mean(Pipeline& pipeline, const Pass& mean);

}  // namespace cellsmith
