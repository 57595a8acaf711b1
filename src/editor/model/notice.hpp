#pragma once

#include <string>

#include "base/clock.hpp"

namespace cellsmith::editor {

/// A line for the status bar, which goes by itself.
class Notice {
 public:
  void show(std::string text) {
    text_ = std::move(text);
    prolong();
  }

  /// Starts its time again.
  void prolong() { until_ = now() + seconds_shown; }

  /// Returns whether it has just gone.
  bool expire(double time) {
    if (text_.empty() || time < until_) return false;
    text_.clear();
    return true;
  }

  const std::string& text() const { return text_; }

 private:
  static constexpr double seconds_shown = 8;

  std::string text_;
  double until_ = 0;
};

}  // namespace cellsmith::editor
