#pragma once

#include <cmath>
#include <functional>
#include <utility>

namespace cellsmith {

/// The time that a frame has for drawing. Work that can be cut asks it how much to do, so that a frame is filled and
/// not overrun, whatever that work costs. While none is open, there is time for everything.
class TimeSlice {
 public:
  /// In seconds. No pixel depends on what it says.
  using Clock = std::function<double()>;

  /// Keeps it open while it lives.
  class Opening {
   public:
    Opening(TimeSlice& slice, double seconds);
    ~Opening() { slice_.ends_ = HUGE_VAL; }
    Opening(const Opening&) = delete;
    Opening& operator=(const Opening&) = delete;

   private:
    TimeSlice& slice_;
  };

  TimeSlice();

  void set_clock(Clock clock) { clock_ = std::move(clock); }

  bool open() const { return ends_ < HUGE_VAL; }
  bool over() const { return clock_() >= ends_; }

  /// How many of some rows to draw now: all, or an even number that is at least `fewest`. If there is no time for
  /// those it is 0, and the slice is over. The first to ask is never refused, nor whoever asks again after a refusal,
  /// nor work whose time is not known.
  int grant(int rows, double seconds_each, int fewest);

  /// The same for work that cannot be cut.
  bool grant(double seconds) { return grant(1, seconds, 1) > 0; }

  /// Likewise, for work that will be done after the slice.
  bool set_aside(double seconds);

 private:
  Clock clock_;
  double ends_ = HUGE_VAL;
  bool used_ = false;
};

}  // namespace cellsmith
