#pragma once

#include <cmath>
#include <optional>

namespace cellsmith::editor {

/// The playhead. It follows the clock and not the frames, so its pace is the same on any machine.
class Playback {
 public:
  bool playing() const { return last_tick_.has_value(); }

  /// The share of the loop that has passed, from 0 up to 1.
  double phase() const { return phase_; }

  void toggle(double time) { last_tick_ = playing() ? std::nullopt : std::optional(time); }

  void seek(double phase) { phase_ = phase - std::floor(phase); }

  void advance(double time, double loop_seconds) {
    if (!last_tick_) return;
    seek(phase_ + (time - *last_tick_) / loop_seconds);
    last_tick_ = time;
  }

 private:
  double phase_ = 0;
  std::optional<double> last_tick_;
};

}  // namespace cellsmith::editor
