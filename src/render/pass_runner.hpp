#pragma once

#include "plan/shortlist.hpp"
#include "render/buffer_stepper.hpp"
#include "render/whole_picture.hpp"

namespace cellsmith {

/// A size to allocate for `size` pixels. llvmpipe compiles a program anew for each mix of sides
/// that are and are not powers of two, so this is never one.
inline glm::ivec2 scratch_size(glm::ivec2 size) { return glm::max(size, 2) | 1; }

inline GLenum float_format(int channels) { return channels == 1 ? GL_R32F : channels == 2 ? GL_RG32F : GL_RGBA32F; }

/// Draws a plan up to its result, a tile at a time.
class PassRunner {
 public:
  /// With `preview`, whole pictures and each tile of each noise, filter and survey come from the pipeline's cache or go
  /// there. That is for pictures which will be drawn again after an edit. Otherwise it keeps a few whole pictures
  /// itself, since the frames of a sheet are drawn side by side.
  PassRunner(Pipeline& pipeline, Plan plan, bool preview = false, bool draft = false);

  /// For a plan inside another, whose cache it shares.
  PassRunner(Pipeline& pipeline, Plan plan, KeptPictures& kept);

  const Plan& plan() const { return plan_; }

  /// Has a preview keep one more thing: the last part of the stack that holds only so many of the lowest layers.
  void keep_surface_of(size_t layers);

  /// Readies one more program, or draws a little more of a whole picture or of a shader's buffers, so that a caller can
  /// stay responsive. True once all are ready.
  bool prepare(Moment moment = {});
  void prepare_all(Moment moment = {});

  /// For each pixel of the result, if none of its passes is found in a cache. Infinite until all have been drawn.
  double seconds_per_pixel();

  /// Of one pass, such as a round that follows the result. It readies the program.
  double seconds_per_pixel(size_t index) { return shader_of(index).seconds_per_pixel(); }

  /// The most pixels of the result for the next tile.
  int tile_pixels(TilePace pace, glm::ivec2 usual);

  /// That of a WholePass. Those after the result are left to the caller to prepare.
  WholePicture& whole(size_t index) {
    return wholes_.try_emplace(index, pipeline_, plan_.passes[index], kept_).first->second;
  }

  /// The tile is in the result's pixels, and may lie outside the picture. Does what is left of the preparation.
  void draw(Rect tile, Moment moment = {});

  /// The same, for as long as the pipeline's time slice lasts. True once the tile is complete; until then, ask again.
  bool draw_some(Rect tile, Moment moment);

  /// A target of the result, whose corner is that of `area`. It holds the sum of the plan's samples, until the next
  /// draw.
  const gl::Texture& result(int target = 0) const { return *outputs_[plan_.result][target]; }
  Rect area() const { return plan_.shrink > 1 ? tile_ : area_; }

  /// Draws a tile, and returns the first channels of the result's first target.
  Image read(Rect tile, int channels, Moment moment = {});

  /// Draws `part` of a round that follows the result. Both textures hold `area`, which `part` is counted in.
  void draw_round(size_t index, const gl::Texture& last, const gl::Texture& target, Rect area, Rect part,
                  Moment moment);

 private:
  using Output = std::array<std::shared_ptr<gl::Texture>, most_targets>;

  /// A texture, and where in the picture it lies.
  struct Held {
    const gl::Texture* texture = nullptr;
    glm::ivec2 corner{0, 0};
    glm::ivec2 texels{1, 1};
    bool whole = false;
  };

  /// How far the tile in hand has got.
  struct Progress {
    Moment moment;
    int sample = 0;
    std::vector<bool> wanted;  ///< The passes that this sample has still to draw. Empty until it is begun.
    int rows = 0;              ///< Of the first of those, counted in the area.
  };

  PassRunner(Pipeline& pipeline, Plan plan, std::unique_ptr<KeptPictures> own, KeptPictures* kept);

  std::optional<Shortlisting> shortlisting(size_t index) const;
  LoadedShader load_in_full(size_t index);
  const LoadedShader& shader_of(size_t index);
  bool prepare_buffers(Moment moment);
  void hold_point_tables(double phase);
  void begin_tile(Rect tile, Moment moment);
  bool go_on(bool sliced);
  bool draw_pass(size_t index, const Placement& placement, bool sliced);
  Rect part_for(size_t index) const;
  std::optional<Key> tile_key(size_t index, const Placement& placement) const;
  std::vector<bool> take_kept(const Placement& placement);
  std::shared_ptr<gl::Texture> allocate(int channels) const;
  Output allocate(const Targets& targets) const;
  Output borrow(const Targets& targets);
  void clear(const Output& output);
  const gl::Program& use(size_t index, const Placement& placement, const Held* first = nullptr);
  void run_shortlisted(size_t index, const Placement& placement, int patch_side);
  void run(size_t index, const Placement& placement, int first_row, int rows);

  Pipeline& pipeline_;
  Plan plan_;
  std::unique_ptr<KeptPictures> own_kept_;
  KeptPictures& kept_;
  int revision_;
  std::vector<size_t> drawn_;                          ///< The passes that have textures, in order.
  std::vector<int> aprons_;                            ///< For each pass.
  std::vector<size_t> last_readers_;                   ///< Likewise.
  std::vector<std::optional<LoadedShader>> shaders_;   ///< Likewise.
  std::vector<Output> outputs_;                        ///< Likewise, from when it is drawn until it has been read.
  std::vector<std::shared_ptr<gl::Texture>> scratch_;  ///< Each is free while no output holds it.
  std::map<size_t, LoadedShader> full_searches_;       ///< Of the shortlisted passes that have needed one.
  std::map<size_t, WholePicture> wholes_;
  std::map<const BufferShaders*, BufferStepper> steppers_;
  std::map<size_t, std::shared_ptr<gl::Texture>> point_tables_;  ///< Of the moment that was last prepared.
  size_t prepared_ = 0;
  Rect tile_;
  Rect area_;
  std::optional<Progress> progress_;
  std::optional<size_t> kept_surface_;
};

/// The value of a MeanPass, or of a BlankPass that stands for one.
double measure_mean(Pipeline& pipeline, const Pass& mean);

}  // namespace cellsmith
