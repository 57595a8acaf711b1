#pragma once

#include <optional>
#include <string>

#include "editor/model/window_sizing.hpp"
#include "editor/window/frame_schedule.hpp"
#include "editor/window/wayland_surface.hpp"
#include "gl/window.hpp"

namespace cellsmith::editor {

/// The editor's window, with all in which window systems differ. It is hidden until it is shown.
class MainWindow {
 public:
  /// Throws Error if there is no display or no OpenGL 3.3.
  explicit MainWindow(const WindowSize& remembered);

  GLFWwindow* handle() const { return window_.handle(); }

  /// With no `place`, the system chooses one.
  void show(std::optional<glm::ivec2> place = std::nullopt);

  /// Nothing on Wayland, which does not tell.
  std::optional<glm::ivec2> place() const;

  /// Nothing while it is hidden, when Windows gives 0.
  std::optional<WindowSize> size() const;

  /// Call now and then. It keeps the least size the same in points, on whichever monitor.
  void follow_scale();

  void set_title(const std::string& title);

  Showing showing() const;

  /// Shows what has been drawn. It may wait for the monitor, but never for the window to come back into sight.
  void swap();

  /// Of the fastest monitor, in hertz.
  double refresh_rate();

  /// Whether the desktop has gone from under it.
  bool disconnected() const { return wayland_.disconnected(); }

 private:
  float content_scale() const;
  float scale() const;
  glm::ivec2 room(bool first) const;
  glm::ivec2 resize();
  void limit_size(bool first);
  void move_into_work_area(glm::ivec2 size) const;

  WindowSize remembered_;
  gl::Window window_;
  WaylandSurface wayland_{window_.handle()};
  bool on_wayland_ = on_wayland();
  bool shown_ = false;
  Screen screen_;  ///< For which the least size was set.
  std::string title_;
  double refresh_rate_ = 0;
  double refresh_rate_expires_ = 0;
};

}  // namespace cellsmith::editor
