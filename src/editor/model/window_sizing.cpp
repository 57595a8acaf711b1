#include "editor/model/window_sizing.hpp"

#include <glm/common.hpp>

#include <algorithm>
#include <cmath>

namespace cellsmith::editor {
namespace {

// These are in points.
constexpr glm::vec2 first_window{1600, 900};
constexpr glm::vec2 least_window{640, 400};
constexpr glm::vec2 room_for_panes{960, 540};
constexpr glm::vec2 panel_and_frame{16, 80};

glm::ivec2 within_room(glm::vec2 size, const Screen& screen) {
  const glm::ivec2 whole = glm::round(size);
  return screen.room.x > 0 && screen.room.y > 0 ? glm::min(whole, screen.room) : whole;
}

}  // namespace

float coordinate_scale(glm::ivec2 window, glm::ivec2 framebuffer, float content_scale) {
  return window == framebuffer && content_scale > 0 ? content_scale : 1;
}

glm::ivec2 opening_size(const WindowSize& remembered, const Screen& screen) {
  if (!remembered.exists()) return within_room(first_window * screen.scale, screen);
  const float change = remembered.scale > 0 ? screen.scale / remembered.scale : 1;
  return glm::max(within_room(glm::vec2(remembered.size) * change, screen), least_size(screen));
}

glm::ivec2 least_size(const Screen& screen) { return within_room(least_window * screen.scale, screen); }

glm::ivec2 wayland_room(std::span<const WaylandMonitor> monitors, float content_scale, bool first) {
  glm::vec2 room(0);
  for (const WaylandMonitor& monitor : monitors) {
    const bool told = content_scale > 1 && std::ceil(content_scale) == monitor.scale;
    const float guess = std::max(1.0F, first ? monitor.scale : monitor.scale - 1);
    const glm::vec2 whole = glm::vec2(monitor.pixels) / (told ? content_scale : guess);
    if (first) {
      const glm::vec2 free = glm::max(whole - panel_and_frame, glm::min(whole, room_for_panes));
      room = room.x > 0 ? glm::min(room, free) : free;
    } else {
      room = glm::max(room, whole);
    }
  }
  return room;
}

float interface_scale(glm::ivec2 framebuffer, float content_scale, float user_scale) {
  // A scale too large for the window would hide the very menu that sets it.
  const glm::vec2 fits = glm::vec2(framebuffer) / room_for_panes;
  const float largest = std::floor(8 * std::min(fits.x, fits.y)) / 8;
  return std::max(0.5F, std::min(content_scale * user_scale, largest));
}

}  // namespace cellsmith::editor
