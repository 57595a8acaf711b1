#pragma once

#include <glm/vec2.hpp>

#include <functional>
#include <memory>
#include <string>
#include <string_view>

namespace cellsmith::editor {

struct App;

/// A window in front of the rest, which takes all input until it closes. Escape closes it.
class Dialog {
 public:
  /// `size` is at a scale of 1, and shrinks to fit. A height of 0 fits the contents.
  Dialog(std::string title, glm::vec2 size) : title_(std::move(title)), size_(size) {}
  virtual ~Dialog() = default;

  /// Draws the last of the app's dialogs, if there is one.
  static void draw_front(App& app);

  /// Whether it has pictures still to draw.
  virtual bool busy() const { return false; }

 protected:
  virtual void draw(App& app) = 0;

  /// Closes the dialog at the end of the frame, and then runs `then`.
  void close(std::function<void()> then = {});

  struct Footer {
    std::string_view verb;  ///< On the button that confirms.
    std::string_view help;
    std::string_view note;  ///< Fills the line before the buttons.
    std::string_view note_help;
    bool fault = false;  ///< Whether the note is one.
    bool ready = true;
  };

  /// Ends the line with Cancel and a button that confirms. Returns whether that was pressed.
  bool draw_footer(const Footer& footer);

 private:
  void draw_window(App& app);

  std::string title_;
  glm::vec2 size_;
  bool closing_ = false;
  std::function<void()> then_;
};

}  // namespace cellsmith::editor
