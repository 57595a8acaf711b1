#include "desktop.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <cmath>
#include <sstream>
#include <utility>

namespace cellsmith::test {
namespace {

/// Unless the test has made its own choices, or has damaged the preferences on purpose.
void prepare_preferences(const ScratchFolder& home, glm::ivec2 screen) {
  constexpr const char* name = "config/cellsmith/preferences.json";
  const std::string text = std::filesystem::exists(home / name) ? contents_of(home / name) : "{}";
  nlohmann::json preferences = nlohmann::json::parse(text, nullptr, false);
  if (!preferences.is_object()) return;
  preferences.emplace("own_file_browser", true);
  // Wine takes every screen for the usual one.
  if (screen.x < usual_screen.x) {
    preferences.emplace("window_width", screen.x);
    preferences.emplace("window_height", screen.y);
  }
  home.write(name, preferences.dump());
}

}  // namespace

std::map<std::string, std::string> read_report(const std::filesystem::path& file) {
  std::map<std::string, std::string> entries;
  if (!std::filesystem::exists(file)) return entries;
  std::istringstream lines(contents_of(file));
  for (std::string name, value; std::getline(lines, name, '\t') && std::getline(lines, value);) entries[name] = value;
  return entries;
}

EditorWindow::EditorWindow(const ScratchFolder& home, std::vector<std::string> arguments, glm::ivec2 screen,
                           const Environment& own)
    : server_(screen) {
  environment_ = {{"DISPLAY", server_.display()},
                  {"LC_ALL", "C.UTF-8"},
                  {"DBUS_SESSION_BUS_ADDRESS", "disabled:"},
                  {"XDG_CONFIG_HOME", home / "config"},
                  {"XDG_DATA_HOME", home / "data"},
                  {"CELLSMITH_REPORT", files_ / "report"}};
  prepare_preferences(home, screen);
  Environment environment = own;
  environment.insert(environment_.begin(), environment_.end());
  editor_ = std::make_unique<Process>(program_in(home.path(), std::move(arguments)), environment);
  take_window();
}

void EditorWindow::follow_to_new_window() {
  if (!eventually([&] { return shows("viewport/reset") || !editor_->running(); }))
    throw std::runtime_error("no new window opened");
  take_window();
}

bool EditorWindow::comes_to_show(double grey) const {
  return eventually([&] {
    const Image shown = picture("viewport/picture");
    return std::abs(shown.at(shown.size.x / 2, 2 * shown.size.y / 3) - grey) < 0.01;
  });
}

void EditorWindow::take_window() {
  rest();
  window_ = std::to_string(std::stoul(xdotool({"search", "--onlyvisible", "--class", "cellsmith"})));
  xdotool({"windowmove", window_, "0", "0", "windowfocus", window_});
}

glm::ivec4 EditorWindow::box(const std::string& landmark) const {
  const auto entries = report();
  if (!entries.contains(landmark)) {
    std::string known;
    for (const auto& [name, value] : entries) known += "\n" + name;
    throw std::runtime_error(landmark + " is not shown. These are:" + known);
  }
  glm::vec4 sides;
  std::istringstream(entries.at(landmark)) >> sides.x >> sides.y >> sides.z >> sides.w;
  return sides;
}

void EditorWindow::rest() {
  if (!eventually([&] { return report()["resting"] == "1" || !editor_->running(); }))
    throw std::runtime_error("the editor never came to rest");
}

void EditorWindow::perform(std::vector<std::string> words, int releases) {
  const int before = count("releases");
  xdotool(std::move(words));
  const auto arrived = [&] {
    // A window that opens after a reset counts from 0.
    const int now = count("releases");
    return now >= before + releases || now < before;
  };
  if (!eventually([&] { return arrived() || !editor_->running(); }))
    throw std::runtime_error("the editor missed some input");
  if (waits_for_rest) rest();
}

std::vector<std::string> EditorWindow::move_to(const std::string& landmark, double along) const {
  const glm::ivec4 sides = box(landmark);
  return {"mousemove", std::to_string(sides.x + static_cast<int>(along * (sides.z - sides.x))),
          std::to_string((sides.y + sides.w) / 2)};
}

void EditorWindow::click(const std::string& landmark, double along, int button) {
  std::vector<std::string> words = move_to(landmark, along);
  words.insert(words.end(), {"click", std::to_string(button)});
  perform(words, 1);
}

void EditorWindow::drag(const std::string& landmark, glm::ivec2 by, double along, int button) {
  constexpr int steps = 4;
  std::vector<std::string> words = move_to(landmark, along);
  words.insert(words.end(), {"mousedown", std::to_string(button)});
  for (int step = 0; step < steps; ++step) {
    words.insert(words.end(), {"sleep", "0.05", "mousemove_relative", "--", std::to_string(by.x / steps),
                               std::to_string(by.y / steps)});
  }
  words.insert(words.end(), {"mouseup", std::to_string(button)});
  perform(words, 1);
}

void EditorWindow::press(const std::string& chord) {
  perform({"key", chord}, 1 + static_cast<int>(std::ranges::count(chord, '+')));
}

void EditorWindow::type(const std::string& text) {
  // GLFW takes a doubled letter for a key that repeats. Type only ASCII: for any other letter xdotool changes the
  // layout for a moment, which a slow editor misses.
  int keys = 0;
  for (size_t i = 0; i < text.size(); ++i) keys += text[i] != text[i + 1] ? 1 : 0;
  perform({"type", "--delay", "2", "--", text}, keys);
  // The layout may have taken more keys than that, which are left to arrive before the next is counted.
  perform({"sleep", "0.1"}, 0);
}

void EditorWindow::enter(const std::string& text) {
  type(text);
  press("Return");
}

void EditorWindow::set(const std::string& landmark, const std::string& text) {
  click(landmark);
  enter(text);
}

std::string EditorWindow::window_called(const std::string& title) const {
  const std::string found =
      run({"xdotool", "search", "--onlyvisible", "--name", "^" + title + "$"}, environment_).output;
  return found.substr(0, found.find('\n'));
}

std::string EditorWindow::open_system_dialog(const std::string& chord, const std::string& title) const {
  xdotool({"windowfocus", "--sync", window_, "sleep", "0.3", "key", chord});
  if (!eventually([&] { return shows("dialog/waiting") && !window_called(title).empty(); }))
    throw std::runtime_error("the system's dialog did not open");
  return window_called(title);
}

void EditorWindow::enter_in_system_dialog(const std::string& chord, const std::string& title,
                                          const std::string& name) const {
  xdotool({"windowfocus", "--sync", open_system_dialog(chord, title), "sleep", "0.3", "key", "Home", "shift+End"});
  xdotool({"type", "--", name});
  xdotool({"key", "Return"});
}

std::string EditorWindow::title() const { return xdotool({"getwindowname", window_}); }

Image EditorWindow::picture(const std::string& landmark) const {
  const glm::ivec4 sides = box(landmark);
  return server_.picture({{sides.x, sides.y}, {sides.z - sides.x, sides.w - sides.y}});
}

}  // namespace cellsmith::test
