#pragma once

namespace cellsmith::cli {

/// A bar on standard error, if that is a terminal. Destruction wipes it away.
class ProgressBar {
 public:
  ProgressBar();
  ~ProgressBar();
  ProgressBar(const ProgressBar&) = delete;
  ProgressBar& operator=(const ProgressBar&) = delete;

  /// From 0 to 1.
  void show(double progress);

 private:
  bool on_terminal_;
  int percent_ = -1;  ///< Negative until it is first drawn.
};

}  // namespace cellsmith::cli
