#include "weston.hpp"

#include <cstdlib>
#include <filesystem>
#include <optional>
#include <sstream>
#include <stdexcept>
#include <utility>

namespace cellsmith::test {
namespace {

constexpr const char* settings = R"([core]
idle-time=0
[shell]
num-workspaces=2
startup-animation=none
locking=false
[input-method]
path=
)";

}  // namespace

EditorOnWeston::EditorOnWeston(const ScratchFolder& home, const std::string& file, const WestonOptions& options)
    : pixels_(options.size * options.scale), server_(pixels_) {
  start_weston(options);
  editor_ = std::make_unique<Process>(std::vector<std::string>{program(), file},
                                      Environment{{"DISPLAY", std::nullopt},
                                                  {"WAYLAND_DISPLAY", "weston"},
                                                  {"DBUS_SESSION_BUS_ADDRESS", "disabled:"},
                                                  {"XDG_RUNTIME_DIR", files_.path()},
                                                  {"XDG_CONFIG_HOME", home / "config"},
                                                  {"XDG_DATA_HOME", home / "data"},
                                                  {"CELLSMITH_REPORT", files_ / "report"}});
  if (!eventually([&] { return report()["resting"] == "1" || !editor_->running(); }) || !editor_->running())
    throw std::runtime_error("the editor never came to rest: " + editor_->errors());
}

void EditorOnWeston::start_weston(const WestonOptions& options) {
  std::filesystem::permissions(files_.path(), std::filesystem::perms::owner_all);
  weston_ = std::make_unique<Process>(
      std::vector<std::string>{"weston", "--backend=x11-backend.so",
                               options.kiosk ? "--shell=kiosk-shell.so" : "--shell=desktop-shell.so", "--use-pixman",
                               "--socket=weston", "--config=" + files_.write("weston.ini", settings).string(),
                               fmt::format("--width={}", options.size.x), fmt::format("--height={}", options.size.y),
                               fmt::format("--scale={}", options.scale)},
      Environment{{"DISPLAY", server_.display()}, {"XDG_RUNTIME_DIR", files_.path()}});
  if (!eventually([&] { return std::filesystem::exists(files_ / "weston") || !weston_->running(); }) ||
      !weston_->running())
    throw std::runtime_error("Weston: " + weston_->errors());
  server_.xdotool({"search", "--sync", "--onlyvisible", "--class", "weston", "windowfocus"});
}

glm::vec4 EditorOnWeston::box(const std::string& landmark) const {
  if (!eventually([&] { return shows(landmark); })) throw std::runtime_error(landmark + " is not shown");
  glm::vec4 sides(0);
  std::istringstream(report().at(landmark)) >> sides.x >> sides.y >> sides.z >> sides.w;
  return sides;
}

void EditorOnWeston::click(const std::string& landmark) const {
  // Weston follows X's pointer by its moves alone, and may have missed where it began. In a corner the two meet.
  server_.xdotool({"mousemove", std::to_string(pixels_.x - 1), std::to_string(pixels_.y - 1), "mousemove", "0", "0"});
  // A kiosk leaves room round the window for any frame that it has.
  const glm::vec4 window = box("window");
  const glm::vec2 frame = glm::vec2(pixels_) - glm::vec2(window.z, window.w);
  const glm::vec4 sides = box(landmark);
  const glm::ivec2 place((frame.x + sides.x + sides.z) / 2, (frame.y + sides.y + sides.w) / 2);
  // GLFW learns where the pointer is from its moves, and not from where it entered.
  server_.xdotool({"mousemove", std::to_string(place.x - 2), std::to_string(place.y), "sleep", "0.2"});
  server_.xdotool({"mousemove", std::to_string(place.x), std::to_string(place.y), "click", "1"});
}

// One workspace slides out before the other is there.
void EditorOnWeston::hide() const { server_.xdotool({"key", "super+F2", "sleep", "1"}); }
void EditorOnWeston::show() const { server_.xdotool({"key", "super+F1", "sleep", "1"}); }

}  // namespace cellsmith::test
