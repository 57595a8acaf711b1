#include "render/time_slice.hpp"

#include <algorithm>
#include <utility>

#include "base/clock.hpp"

namespace cellsmith {

TimeSlice::TimeSlice() : clock_(now) {}

TimeSlice::Opening::Opening(TimeSlice& slice, double seconds) : slice_(slice) {
  slice.ends_ = slice.clock_() + seconds;
  slice.used_ = false;
}

int TimeSlice::grant(int rows, double seconds_each, int fewest) {
  if (!open()) return rows;
  const bool first = !std::exchange(used_, true);
  const double left = ends_ - clock_();
  if (rows * seconds_each < left) return rows;
  const int fitting = left > 0 ? static_cast<int>(left / seconds_each) & ~1 : 0;
  if (fitting >= fewest) return fitting;
  if (first || (std::isinf(seconds_each) && left > 0)) return std::min(rows, (fewest + 1) & ~1);
  ends_ = -HUGE_VAL;
  used_ = false;
  return 0;
}

bool TimeSlice::set_aside(double seconds) {
  if (!grant(seconds)) return false;
  ends_ -= seconds;
  return true;
}

}  // namespace cellsmith
