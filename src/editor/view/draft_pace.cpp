#include "editor/view/draft_pace.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace cellsmith::editor {
namespace {

/// A frame is as long at any load, so one a little over 1 costs only that a draft comes later.
constexpr double heaviest_load = 1.1;
constexpr double heaviest_first_load = 6;
constexpr double hopeless_load = 2 * heaviest_first_load;

constexpr int steepest_climb = 6;

/// The finished picture has samples, true occlusion and fine light, which may take as long as this many levels more.
constexpr int levels_to_finish = 6;

/// Drafts to wait after a drop, so that the picture does not pump between two levels.
constexpr int patience_after_drop = 4;

/// The levels that there is room for, which are negative if there is none.
int room_at(double load) { return static_cast<int>(std::floor(-levels_in(std::clamp(load, 1e-6, 1e6)))); }

}  // namespace

// Odd, for the reason given at `scratch_size`.
int side_of_level(int level) { return static_cast<int>(46 * std::exp2(level / 4.0)) | 1; }

int level_for(glm::ivec2 size) {
  int level = 0;
  while (1.1 * side_of_level(level) < std::max(size.x, size.y)) ++level;
  return level;
}

double levels_in(double ratio) { return 2 * std::log2(ratio); }

void DraftPace::measured(double load, int top) {
  const int from = level(top);
  const double before = std::exchange(last_load_, load);
  // One slow draft may be a hiccup, and the first at a level finds nothing kept. So a drop takes two.
  const double proven = load > hopeless_load ? load / 2 : std::min(load, before);
  level_ = from;
  if (proven > heaviest_load) {
    level_ = std::max(from + room_at(proven), 0);
    patience_ = patience_after_drop;
  } else if (const int room = room_at(load); patience_ > 0 && room < 2) {
    --patience_;
  } else if (room > 0) {
    const int highest = from + room >= top + levels_to_finish ? top : top - 1;
    level_ = std::max(from, std::min({from + room, from + steepest_climb, highest, ceiling_}));
  }
  if (level_ != from) last_load_ = 0;
}

bool DraftPace::gives_up(double load_so_far, int top) {
  if (load_so_far <= hopeless_load || level(top) <= first_level_) return false;
  level_ = first_level_;
  last_load_ = 0;
  return true;
}

void DraftPace::measured_top(double load, int top) {
  const int fitting = std::min({top + room_at(load), top, ceiling_});
  if (fitting <= level_) return;
  level_ = fitting;
  last_load_ = 0;
}

void DraftPace::limit(double load, int level) {
  if (const int room = room_at(load / heaviest_first_load); room < 0) ceiling_ = std::clamp(level + room, 0, ceiling_);
}

}  // namespace cellsmith::editor
