#pragma once

#include "plan/plan.hpp"
#include "render/pipeline.hpp"
#include "render/tiling.hpp"

namespace cellsmith {

class PassRunner;

/// Where finished whole pictures wait to be wanted again.
using KeptPictures = RecentCache<gl::Texture>;

/// Draws a WholePass, in short steps.
class WholePicture {
 public:
  WholePicture(Pipeline& pipeline, const Pass& pass, KeptPictures& kept);
  WholePicture(WholePicture&&) noexcept;
  ~WholePicture();

  /// Does one more step towards the picture at a moment. True once that is complete.
  bool prepare(Moment moment);

  /// The picture that was last completed, which covers `area` of a grid of `texels`.
  const gl::Texture& texture() const { return *texture_; }
  Rect area() const { return std::get<WholePass>(pass_.work).area; }
  glm::ivec2 texels() const { return pass_.own_plan->result_size(); }

 private:
  void begin_pass(size_t index);
  glm::ivec2 usual_tile() const;
  Rect take_tile();
  bool draw_tile(Rect tile, Moment moment);

  Pipeline& pipeline_;
  Pass pass_;
  KeptPictures& kept_;
  int revision_;
  Key key_ = 0;  ///< Of the texture.
  std::shared_ptr<gl::Texture> texture_;
  std::shared_ptr<gl::Texture> last_round_;  ///< These four only while it is being drawn.
  std::unique_ptr<PassRunner> runner_;
  size_t drawing_ = 0;  ///< The result of its own plan, or one of the rounds after that.
  Tiling tiling_;
  std::optional<Rect> tile_;  ///< One that a time slice has cut short.
};

}  // namespace cellsmith
