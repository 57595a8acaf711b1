#pragma once

#include <glm/vec2.hpp>

namespace cellsmith::editor {

/// A draft's size is a level. Four of them double its side, from 47 pixels.
int side_of_level(int level);

/// The lowest whose side is about as long as a picture's longer one.
int level_for(glm::ivec2 size);

/// How many levels it takes to multiply an area by `ratio`.
double levels_in(double ratio);

/// Picks, by measured time, the finest level that can be redrawn within a budget. A load is the share of that budget
/// which something took, and the level `top` is the finished picture.
class DraftPace {
 public:
  explicit DraftPace(int first_level) : first_level_(first_level), level_(first_level) {}

  int level(int top) const { return level_ < top ? level_ : top; }

  /// Reports a draft at `level(top)`.
  void measured(double load, int top);

  /// Reports a draft that is still going on. True if it is so late that it had better begin again at the first level.
  bool gives_up(double load_so_far, int top);

  /// Reports the finished picture, which says at once where drafts can begin.
  void measured_top(double load, int top);

  /// Reports a picture at any level for which every layer may have been drawn. So is the first draft at each new level,
  /// and this keeps that from being a long wait.
  void limit(double load, int level);

 private:
  int first_level_;
  int level_;
  int ceiling_ = 1000;
  double last_load_ = 0;  ///< Of the last draft, if it was at this level.
  int patience_ = 0;      ///< Drafts to wait before the next climb.
};

}  // namespace cellsmith::editor
