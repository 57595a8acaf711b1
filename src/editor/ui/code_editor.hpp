#pragma once

#include <glm/vec2.hpp>

#include <optional>
#include <span>
#include <string>

namespace cellsmith::editor::ui {

/// GLSL in colour, with line numbers. It fills what is left of the window.
class CodeEditor {
 public:
  struct Options {
    std::string_view name;  ///< Each name has its own scrolling and its own undo.
    bool read_only = false;
    std::span<const int> faulty_lines;
    std::optional<int> reveal_line;
  };

  /// Returns the text after an edit, if there was one.
  std::optional<std::string> draw(const std::string& text, const Options& options);

 private:
  bool edit(std::string& text, bool read_only);
  void follow_caret(const std::string& text, bool edited);

  std::string held_;  ///< The text as the input last had it.
  int caret_ = 0;     ///< In bytes.
  int followed_caret_ = 0;
  std::string indent_;  ///< Still to be typed, at the start of a new line.
  bool active_ = false;

  /// The input is restarted when its text changes from outside. This holds the scrolling until it is active again.
  std::optional<glm::vec2> restarting_;
};

}  // namespace cellsmith::editor::ui
