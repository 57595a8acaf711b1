#pragma once

#include <glm/vec2.hpp>

#include "base/rect.hpp"
#include "cellsmith/render/image.hpp"
#include "support/process.hpp"

namespace cellsmith::test {

/// An Xvfb of a test's own, on a display that is free.
class XServer {
 public:
  /// Returns once it takes connections. Throws if it does not start.
  explicit XServer(glm::ivec2 screen);

  /// The value for DISPLAY.
  const std::string& display() const { return display_; }

  /// Returns what it prints. Throws if it fails.
  std::string xdotool(std::vector<std::string> words) const;

  /// What a part of the screen shows.
  Image picture(Rect area) const;

 private:
  ScratchFolder files_;
  Process server_;
  std::string display_;
};

}  // namespace cellsmith::test
