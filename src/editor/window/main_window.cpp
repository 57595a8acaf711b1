#include "editor/window/main_window.hpp"

#include <GLFW/glfw3.h>
#include <glm/common.hpp>

#include <algorithm>
#include <cstddef>
#include <span>
#include <utility>
#include <vector>

#include "base/clock.hpp"
#include "base/rect.hpp"

namespace cellsmith::editor {
namespace {

std::span<GLFWmonitor*> all_monitors() {
  int count = 0;
  GLFWmonitor** const first = glfwGetMonitors(&count);
  return {first, static_cast<size_t>(count)};
}

Rect work_area_of(GLFWmonitor* monitor) {
  Rect area{};
  glfwGetMonitorWorkarea(monitor, &area.origin.x, &area.origin.y, &area.size.x, &area.size.y);
  return area;
}

glm::ivec2 size_of(GLFWwindow* window) {
  glm::ivec2 size(0);
  glfwGetWindowSize(window, &size.x, &size.y);
  return size;
}

/// What the window's frame leaves of the work area that holds most of the window. Empty if none holds any.
Rect room_round(GLFWwindow* window) {
  glm::ivec2 low(0);
  glfwGetWindowPos(window, &low.x, &low.y);
  const glm::ivec2 high = low + size_of(window);
  Rect best{};
  int most = 0;
  for (GLFWmonitor* monitor : all_monitors()) {
    const Rect area = work_area_of(monitor);
    const glm::ivec2 held = glm::max(glm::min(high, area.origin + area.size) - glm::max(low, area.origin), 0);
    if (held.x * held.y <= most) continue;
    most = held.x * held.y;
    best = area;
  }
  if (most == 0) return best;
  glm::ivec2 before(0);
  glm::ivec2 after(0);
  glfwGetWindowFrameSize(window, &before.x, &before.y, &after.x, &after.y);
  return {best.origin + before, best.size - before - after};
}

std::vector<WaylandMonitor> wayland_monitors() {
  std::vector<WaylandMonitor> monitors;
  for (GLFWmonitor* monitor : all_monitors()) {
    // Here GLFW gives the whole monitor, and in pixels.
    monitors.push_back({work_area_of(monitor).size, 1});
    glfwGetMonitorContentScale(monitor, &monitors.back().scale, nullptr);
  }
  return monitors;
}

/// On Wayland the first frame may have the size that the window was made with, and the compositor places it by that.
glm::ivec2 size_to_make(const WindowSize& remembered) {
  return opening_size(remembered,
                      on_wayland() ? Screen{wayland_room(wayland_monitors(), 1, !remembered.exists())} : Screen());
}

}  // namespace

MainWindow::MainWindow(const WindowSize& remembered)
    : remembered_(remembered), window_([&] { return size_to_make(remembered); }) {}

void MainWindow::show(std::optional<glm::ivec2> place) {
  if (place) glfwSetWindowPos(handle(), place->x, place->y);
  const glm::ivec2 asked = resize();
  glfwShowWindow(handle());
  shown_ = true;
  glfwSwapInterval(on_wayland_ ? 0 : 1);
  // Only now are its monitor, its scale and its frame known. A size that the system chose is changed only to fit.
  if (glfwGetWindowAttrib(handle(), GLFW_MAXIMIZED) != 0) return;
  if (size_of(handle()) != asked) {
    if (on_wayland_) return;
    remembered_ = size().value_or(remembered_);
  }
  move_into_work_area(resize());
}

/// Returns the size that it asked for.
glm::ivec2 MainWindow::resize() {
  limit_size(!remembered_.exists());
  const glm::ivec2 wanted = opening_size(remembered_, screen_);
  if (wanted != size_of(handle())) glfwSetWindowSize(handle(), wanted.x, wanted.y);
  return wanted;
}

void MainWindow::limit_size(bool first) {
  screen_ = {room(first), scale()};
  const glm::ivec2 least = least_size(screen_);
  glfwSetWindowSizeLimits(handle(), least.x, least.y, GLFW_DONT_CARE, GLFW_DONT_CARE);
}

/// Windows and macOS choose a window's place when it is made, whatever size it is given after that.
void MainWindow::move_into_work_area(glm::ivec2 size) const {
  const std::optional<glm::ivec2> from = place();
  if (!from) return;
  const Rect area = room_round(handle());
  const glm::ivec2 to = glm::max(glm::min(*from, area.origin + area.size - size), area.origin);
  if (area.size.x > 0 && to != *from) glfwSetWindowPos(handle(), to.x, to.y);
}

glm::ivec2 MainWindow::room(bool first) const {
  if (on_wayland_) return wayland_room(wayland_monitors(), content_scale(), first);
  if (const glm::ivec2 own = shown_ ? room_round(handle()).size : glm::ivec2(0); own.x > 0) return own;
  glm::ivec2 largest(0);
  for (GLFWmonitor* monitor : all_monitors()) largest = glm::max(largest, work_area_of(monitor).size);
  return largest;
}

float MainWindow::content_scale() const {
  float along_x = 1;
  glfwGetWindowContentScale(handle(), &along_x, nullptr);
  return along_x;
}

float MainWindow::scale() const {
  glm::ivec2 pixels(0);
  glfwGetFramebufferSize(handle(), &pixels.x, &pixels.y);
  return coordinate_scale(size_of(handle()), pixels, content_scale());
}

std::optional<glm::ivec2> MainWindow::place() const {
  // Windows parks a minimised window far off every monitor.
  if (on_wayland_ || showing() == Showing::hidden) return std::nullopt;
  glm::ivec2 corner(0);
  glfwGetWindowPos(handle(), &corner.x, &corner.y);
  return corner;
}

std::optional<WindowSize> MainWindow::size() const {
  const WindowSize present{size_of(handle()), scale()};
  return present.exists() && showing() != Showing::hidden ? std::optional(present) : std::nullopt;
}

void MainWindow::follow_scale() {
  if (scale() != screen_.scale && showing() != Showing::hidden) limit_size(false);
}

void MainWindow::set_title(const std::string& title) {
  if (title != std::exchange(title_, title)) glfwSetWindowTitle(handle(), title.c_str());
}

Showing MainWindow::showing() const {
  if (on_wayland_) return wayland_.awaiting() ? Showing::awaited : Showing::ready;
  // On X11 a window on another workspace is unmapped, and need not count as iconified.
  const bool hidden =
      glfwGetWindowAttrib(handle(), GLFW_ICONIFIED) != 0 || glfwGetWindowAttrib(handle(), GLFW_VISIBLE) == 0;
  return hidden ? Showing::hidden : Showing::ready;
}

void MainWindow::swap() {
  wayland_.ask_for_callback();
  glfwSwapBuffers(handle());
}

double MainWindow::refresh_rate() {
  // Monitors come and go, and asking takes several trips to an X server.
  constexpr double seconds_kept = 2;
  constexpr int usual = 60;
  if (now() < refresh_rate_expires_) return refresh_rate_;
  int fastest = usual;
  for (GLFWmonitor* monitor : all_monitors()) {
    if (const GLFWvidmode* mode = glfwGetVideoMode(monitor)) fastest = std::max(fastest, mode->refreshRate);
  }
  refresh_rate_expires_ = now() + seconds_kept;
  return refresh_rate_ = fastest;
}

}  // namespace cellsmith::editor
