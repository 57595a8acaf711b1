#pragma once

#include <algorithm>

namespace cellsmith::editor {

/// Picks, by measured time, the finest level of detail that can be redrawn within a budget.
/// Each level has twice the pixels of the one below.
class Pace {
 public:
  explicit Pace(int first_level) : level_(first_level) {}

  int level(int top) const { return std::min(level_, top); }

  /// Reports the share of its budget that a draw at `level(top)` took. It drops at once and climbs with care.
  void measured(double load, int top) {
    level_ = level(top);
    if (load > 1) {
      // One slow draw may be a hiccup, so no drop is steep.
      level_ = std::max(0, level_ - (load > 3 ? 2 : 1));
      quick_draws_ = -patience;
    } else if (load > 0.55) {
      quick_draws_ = std::min(quick_draws_, 0);
    } else if (++quick_draws_ >= 2) {
      level_ = std::min(level_ + 1, top);
      quick_draws_ = 0;
    }
  }

 private:
  /// Draws to wait after a drop, so that the picture does not pump between two levels.
  static constexpr int patience = 8;

  int level_;
  int quick_draws_ = 0;
};

}  // namespace cellsmith::editor
