#pragma once

#include <glm/vec2.hpp>
#include <glm/vec4.hpp>

#include <map>
#include <memory>
#include <string>
#include <vector>

#include "editor/window/desktop.hpp"

namespace cellsmith::test {

struct WestonOptions {
  glm::ivec2 size = usual_screen;  ///< In screen coordinates.
  int scale = 1;
  bool kiosk = false;  ///< The window then fills the screen, so that its controls can be clicked.
};

/// The real editor under a Weston of its own. That is a window of Xvfb's, driven by xdotool: Weston's headless back end
/// has no keyboard, and without one GLFW 3.4 crashes as it starts.
class EditorOnWeston {
 public:
  /// Returns once it has come to rest.
  EditorOnWeston(const ScratchFolder& home, const std::string& file, const WestonOptions& options = {});

  /// These return at once.
  void press(const std::string& chord) const { server_.xdotool({"key", chord}); }
  void click(const std::string& landmark) const;

  /// Goes to another workspace, and back.
  void hide() const;
  void show() const;

  bool shows(const std::string& landmark) const { return report().contains(landmark); }
  int frames() const { return std::stoi(report().at("frames")); }

  /// Left, top, right and bottom, in pixels.
  glm::vec4 box(const std::string& landmark) const;

  Process& process() { return *editor_; }
  Process& compositor() { return *weston_; }

 private:
  void start_weston(const WestonOptions& options);
  std::map<std::string, std::string> report() const { return read_report(files_ / "report"); }

  ScratchFolder files_;
  glm::ivec2 pixels_;
  XServer server_;
  std::unique_ptr<Process> weston_;
  std::unique_ptr<Process> editor_;
};

}  // namespace cellsmith::test
