#pragma once

#include "plan/plan.hpp"
#include "render/pipeline.hpp"

namespace cellsmith {

/// A size to allocate for `size` pixels. llvmpipe compiles a program anew for each mix of sides
/// that are and are not powers of two, so this is never one.
inline glm::ivec2 scratch_size(glm::ivec2 size) { return glm::max(size, 2) | 1; }

/// Draws a plan up to its result, a tile at a time.
class PassRunner {
 public:
  /// With `keep_noise`, each tile of each noise comes from the pipeline's cache or goes there. That is for pictures
  /// which will be drawn again after an edit.
  PassRunner(Pipeline& pipeline, Plan plan, bool keep_noise = false);

  const Plan& plan() const { return plan_; }

  /// Readies one more program, so that a caller can stay responsive between them. True once all are ready.
  bool prepare();
  void prepare_all();

  /// The tile may lie outside the picture. Does what is left of the preparation.
  void draw(Rect tile, Moment moment = {});

  /// A target of the result, whose corner is that of `area`. It holds the sum of the plan's samples, until the next
  /// draw.
  const gl::Texture& result(int target = 0) const { return *outputs_[plan_.result][target]; }
  Rect area() const { return area_; }

  /// Draws a tile, and returns the first channels of the result's first target.
  Image read(Rect tile, int channels, Moment moment = {});

 private:
  using Output = std::array<std::shared_ptr<gl::Texture>, most_targets>;

  std::shared_ptr<gl::Texture> allocate(int channels) const;
  Output borrow(const Targets& targets);
  void clear(const Output& output);
  void produce(size_t index, const Placement& placement);
  void run(size_t index, const Placement& placement);

  Pipeline& pipeline_;
  Plan plan_;
  bool keep_noise_;
  int revision_;
  std::vector<size_t> drawn_;                          ///< The passes that have textures, in order.
  std::vector<size_t> last_readers_;                   ///< For each pass.
  std::vector<std::optional<LoadedShader>> shaders_;   ///< Likewise.
  std::vector<Output> outputs_;                        ///< Likewise, from when it is drawn until it has been read.
  std::vector<std::shared_ptr<gl::Texture>> scratch_;  ///< Each is free while no output holds it.
  size_t prepared_ = 0;
  Rect area_;
};

/// The value of a MeanPass, or of a BlankPass that stands for one.
double measure_mean(Pipeline& pipeline, const Pass& mean);

}  // namespace cellsmith
