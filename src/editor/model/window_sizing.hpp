#pragma once

#include <glm/vec2.hpp>

#include <span>

/// How large the window and its interface are. There are three units:
///
/// | Unit | Of | At a content scale of 2, on Windows and X11 | On macOS and Wayland |
/// |---|---|---|---|
/// | Points | The design | 1 | 1 |
/// | Screen coordinates | Windows, work areas and the pointer | 2 | 1 |
/// | Pixels | The framebuffer, in which the interface is laid out | 2 | 2 |
namespace cellsmith::editor {

/// Screen coordinates to the point, for a window of that size with that framebuffer.
float coordinate_scale(glm::ivec2 window, glm::ivec2 framebuffer, float content_scale);

/// A window's size in screen coordinates, which is 0 if there has been no window.
struct WindowSize {
  glm::ivec2 size{0, 0};
  float scale = 0;  ///< Its coordinate scale, or 0 if that is not known.

  bool exists() const { return size.x > 0 && size.y > 0; }
  bool operator==(const WindowSize&) const = default;
};

/// Where a window is to go.
struct Screen {
  glm::ivec2 room{0, 0};  ///< In screen coordinates, or 0 if that is not known.
  float scale = 1;        ///< The coordinate scale.
};

/// Both are in screen coordinates. The first has as many points as `remembered`, as far as there is room.
glm::ivec2 opening_size(const WindowSize& remembered, const Screen& screen);
glm::ivec2 least_size(const Screen& screen);

/// All that Wayland tells of a monitor. Its scale is rounded up to a whole number.
struct WaylandMonitor {
  glm::ivec2 pixels;
  float scale;
};

/// Wayland tells neither the work area nor which monitor a window will open on. So a `first` window gets what is sure
/// to fit on any, and a size that the user chose gets what may fit on one. `content_scale` is the window's, which may
/// be a fraction, and is 1 until the compositor has said.
glm::ivec2 wayland_room(std::span<const WaylandMonitor> monitors, float content_scale, bool first);

/// Pixels to the point: the monitor's times the user's, as far as the panes still fit in the framebuffer.
float interface_scale(glm::ivec2 framebuffer, float content_scale, float user_scale);

}  // namespace cellsmith::editor
