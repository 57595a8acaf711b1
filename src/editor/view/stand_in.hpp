#pragma once

#include <string_view>

#include "editor/view/layer_picture.hpp"
#include "editor/view/shader_precompiler.hpp"

namespace cellsmith::editor {

/// What is shown of a document while the preview waits for its programs: one layer alone, which needs few of them, or
/// for a preset that has just been opened the gallery's picture.
class StandIn {
 public:
  struct Picture {
    std::shared_ptr<gl::Texture> texture;
    std::optional<std::string> layer;  ///< Its name. Nothing for the gallery's.
  };

  StandIn(Pipeline& pipeline, ShaderPrecompiler& precompiler) : pipeline_(pipeline), precompiler_(precompiler) {}

  /// Chooses what to show and requests its programs, unless nothing has changed. A picture of anything else is dropped.
  void aim(const Document& document, size_t selected, Moment moment);

  /// Says that the preview is waiting, and does what it can by the deadline.
  void advance(double deadline);

  /// Says that the wait is over: the preview has `drawn` the document, or has found that it cannot.
  void dismiss(bool drawn);

  /// Says that what the preview shows is of another.
  void forget_document() { alone_ = true; }

  /// Whether `advance` has something to do now.
  bool due() const;

  const std::optional<Picture>& picture() const { return picture_; }

  /// Whether the preview has no earlier picture of the same document, to leave in sight.
  bool alone() const { return alone_; }

 private:
  struct Candidate {
    size_t layer;
    std::unique_ptr<LayerPicture> drawing;
  };

  void drop();
  void choose_layers(size_t selected, Moment moment);
  std::optional<Need> best_compiled() const;
  void draw(Need need, double deadline);

  Pipeline& pipeline_;
  ShaderPrecompiler& precompiler_;
  Document document_;
  int revision_ = -1;
  std::string_view thumbnail_;            ///< These two are still to be shown.
  std::map<Need, Candidate> candidates_;  ///< The later is the better.
  std::optional<Picture> picture_;
  std::optional<double> shown_from_ = 0;  ///< The time. Nothing while the preview is not waiting.
  bool alone_ = true;
};

}  // namespace cellsmith::editor
