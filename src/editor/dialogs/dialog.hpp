#pragma once

#include <glm/vec2.hpp>

#include <filesystem>
#include <functional>
#include <memory>
#include <string>
#include <string_view>

namespace cellsmith::editor {

class DialogStack;

/// A window in front of the rest, which takes all input until it closes. Escape closes it.
///
/// A dialog holds a copy of whatever it shows and hands its result to a callback, so nothing can change under it.
class Dialog {
 public:
  /// `size` is at a scale of 1, and shrinks to fit. A height of 0 fits the contents.
  Dialog(std::string title, glm::vec2 size) : title_(std::move(title)), size_(size) {}
  virtual ~Dialog() = default;

  const std::string& title() const { return title_; }

  /// Whether something has come for it from outside the window, which it needs a frame to take.
  virtual bool has_news() const { return false; }

  /// Returns whether it has a use for a file that was dropped on the window.
  virtual bool take_dropped(const std::filesystem::path& /*file*/) { return false; }

 protected:
  /// It may open others in front of itself.
  virtual void draw(DialogStack& dialogs) = 0;

  /// Closes the dialog at the end of the frame, and then runs `then`.
  void close(std::function<void()> then = {});
  bool closing() const { return closing_; }

  struct Confirmation {
    std::string_view verb;  ///< On the button that confirms.
    std::string_view help;
    std::string_view note;  ///< Fills the line before the buttons.
    std::string_view note_help;
    bool fault = false;  ///< Whether the note is one.
    bool ready = true;
  };

  /// A footer of Cancel and a button that confirms. Returns whether that was pressed.
  bool confirmed(const Confirmation& confirmation);

 private:
  friend class DialogStack;

  void draw_window(DialogStack& dialogs);

  std::string title_;
  glm::vec2 size_;
  bool closing_ = false;
  std::function<void()> then_;
};

}  // namespace cellsmith::editor
