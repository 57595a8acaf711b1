#pragma once

#include <vector>

namespace cellsmith::editor::ui {

/// Where Tab goes: through the inputs of one pane or dialog in the order that they are drawn, and round again.
/// ImGui's own order would pass over number inputs, which are buttons until they take text.
class TabOrder {
 public:
  using Id = unsigned;

  /// `step` is 1 for Tab, -1 for Shift+Tab, and otherwise 0.
  void begin_frame(int step);

  /// Call for each input that can be used, as it is drawn. Returns whether Tab has just come to it.
  bool visit(Id input, Id pane);

  /// Tab will go on from here.
  void set_current(Id input) { current_ = input; }

  /// Whether the last frame had no inputs.
  bool empty() const { return stops_.empty(); }

 private:
  struct Stop {
    Id input;
    Id pane;
  };

  Id after_current(int step) const;

  std::vector<Stop> stops_;
  Id current_ = 0;
  Id wanted_ = 0;
};

}  // namespace cellsmith::editor::ui
