#include "cli/progress.hpp"

#include <cstdio>
#include <string>

#include "base/platform.hpp"

namespace cellsmith::cli {
namespace {

constexpr int cells = 30;
constexpr int line_width = cells + 7;

}  // namespace

ProgressBar::ProgressBar() : on_terminal_(errors_go_to_terminal()) {}

ProgressBar::~ProgressBar() {
  if (percent_ >= 0) std::fprintf(stderr, "\r%*s\r", line_width, "");
}

void ProgressBar::show(double progress) {
  const auto percent = static_cast<int>(100 * progress);
  if (!on_terminal_ || percent == percent_) return;
  percent_ = percent;
  std::fprintf(stderr, "\r[%-*s] %3d%%", cells, std::string(cells * percent / 100, '#').c_str(), percent);
}

}  // namespace cellsmith::cli
