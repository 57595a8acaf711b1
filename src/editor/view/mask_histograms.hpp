#pragma once

#include "editor/model/mask_watch.hpp"
#include "editor/view/shader_precompiler.hpp"
#include "render/pass_runner.hpp"

namespace cellsmith::editor {

/// Counts what the masks of one layer read, where the stack reads it. A mask's own range is no part of that.
class MaskHistograms {
 public:
  explicit MaskHistograms(Pipeline& pipeline, PlanReady ready = always_ready)
      : pipeline_(pipeline), ready_(std::move(ready)) {}

  /// Does one short step towards a histogram that may be out of date. False if there is nothing to do now. A mask that
  /// cannot be drawn keeps its old one.
  bool update(const Document& document, size_t layer, const std::set<MaskWatch::Slot>& wanted, Moment moment);

  /// Those that have been counted, if they are of that layer.
  std::map<MaskWatch::Slot, Histogram> of(size_t layer) const;

 private:
  DrawStep count(MaskWatch::Slot slot);

  Pipeline& pipeline_;
  PlanReady ready_;
  int revision_ = 0;
  Document document_;
  size_t layer_ = 0;
  Moment moment_;
  std::map<MaskWatch::Slot, Histogram> histograms_;
  std::map<MaskWatch::Slot, Key> shows_;
  std::set<MaskWatch::Slot> checked_;  ///< Against the document as it now is.

  MaskWatch::Slot in_hand_;
  std::optional<PassRunner> runner_;
  std::vector<Rect> tiles_left_;
  std::vector<float> values_;
};

}  // namespace cellsmith::editor
