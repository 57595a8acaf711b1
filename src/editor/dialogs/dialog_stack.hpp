#pragma once

#include <vector>

#include "editor/dialogs/dialog.hpp"

namespace cellsmith::editor {

struct Answer {
  std::string label;
  std::function<void()> action;
};

/// The dialogs that are open. Only the front one is shown.
class DialogStack {
 public:
  void open(std::unique_ptr<Dialog> dialog) { dialogs_.push_back(std::move(dialog)); }

  /// Enter gives the last answer.
  void ask(std::string title, std::string text, std::vector<Answer> answers);
  void tell(std::string title, std::string text) { ask(std::move(title), std::move(text), {{"OK", {}}}); }

  /// `why` names what would be lost. Enter and Escape both keep it.
  void ask_to_overwrite(std::string why, std::function<void()> overwrite);

  /// Runs `action`, and shows any Error that it throws. Returns whether it succeeded.
  bool attempt(const std::function<void()>& action);

  /// Closes them all, as Escape would. Not for a dialog to call while it draws.
  void cancel_all();

  /// Null when none is open.
  Dialog* front() const { return dialogs_.empty() ? nullptr : dialogs_.back().get(); }
  bool empty() const { return dialogs_.empty(); }

  void draw();

 private:
  std::vector<std::unique_ptr<Dialog>> dialogs_;
  bool cancelled_ = false;  ///< ImGui has yet to be told.
};

}  // namespace cellsmith::editor
