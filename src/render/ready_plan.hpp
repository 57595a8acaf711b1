#pragma once

#include <span>

#include "plan/shortlist.hpp"
#include "render/buffer_stepper.hpp"
#include "render/scratch_textures.hpp"
#include "render/whole_picture.hpp"

namespace cellsmith {

/// A plan, with what its passes need before any tile: their programs, whole pictures, buffers and tables of points.
class ReadyPlan {
 public:
  /// What the passes so far have drawn of a tile.
  struct TileInputs {
    std::span<const PassOutput> outputs;      ///< For each pass,
    glm::ivec2 corner;                        ///< and where in the picture they begin.
    const gl::Texture* last_round = nullptr;  ///< A whole picture, which stands in for a round's first input.
  };

  /// A shortlist needs a program of its own, and other numbers may need another. So it is not for a preview.
  ReadyPlan(Pipeline& pipeline, Plan plan, KeptPictures& kept, bool may_shortlist);

  const Plan& plan() const { return plan_; }

  /// The passes up to the result that have textures, in order.
  const std::vector<size_t>& drawn() const { return drawn_; }

  /// Readies one more program, or draws a little more of a whole picture or of a shader's buffers. True once all up to
  /// the result are ready.
  bool prepare(Moment moment);

  WholePicture& whole(size_t index) {
    return wholes_.try_emplace(index, pipeline_, plan_.passes[index], kept_).first->second;
  }

  /// Compiles it if it must.
  const LoadedShader& shader_of(size_t index);

  /// Makes the pass's program current, with its inputs.
  const gl::Program& use(size_t index, const Placement& placement, const TileInputs& inputs);

  /// Nothing for a pass that is drawn in the usual way.
  std::optional<Shortlisting> shortlisting(size_t index) const;

  /// The usual shader of a shortlisted pass. It is compiled only when a list first falls short.
  const LoadedShader& full_search_of(size_t index);

 private:
  LoadedShader load_in_full(size_t index);
  void hold_point_tables(double phase);

  Pipeline& pipeline_;
  Plan plan_;
  KeptPictures& kept_;
  bool may_shortlist_;
  std::vector<size_t> drawn_;
  size_t prepared_ = 0;                               ///< Of those.
  std::vector<std::optional<LoadedShader>> shaders_;  ///< For each pass.
  std::map<size_t, LoadedShader> full_searches_;
  std::map<size_t, WholePicture> wholes_;
  std::map<const BufferShaders*, BufferStepper> steppers_;
  std::map<size_t, std::shared_ptr<gl::Texture>> point_tables_;  ///< Of the moment that was last prepared.
};

}  // namespace cellsmith
