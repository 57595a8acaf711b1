#include "editor/dialogs/dialog_stack.hpp"

#include <utility>

#include "cellsmith/base/error.hpp"
#include "editor/ui/footer.hpp"

namespace cellsmith::editor {
namespace {

class Question : public Dialog {
 public:
  Question(std::string title, std::string text, std::vector<Answer> answers)
      : Dialog(std::move(title), {480, 0}), text_(std::move(text)), answers_(std::move(answers)) {}

 private:
  void draw(DialogStack& /*dialogs*/) override {
    ui::paragraph(text_);
    ui::space(10);
    ui::Footer footer;
    for (const Answer& answer : answers_) footer.buttons.push_back({answer.label});
    if (answers_.back().action) footer.buttons.back().look = ui::Look::primary;
    if (const std::optional<size_t> pressed = ui::footer(footer); pressed || ui::enter_pressed())
      close(answers_[pressed.value_or(answers_.size() - 1)].action);
  }

  std::string text_;
  std::vector<Answer> answers_;
};

}  // namespace

void DialogStack::ask(std::string title, std::string text, std::vector<Answer> answers) {
  open(std::make_unique<Question>(std::move(title), std::move(text), std::move(answers)));
}

void DialogStack::ask_to_overwrite(std::string why, std::function<void()> overwrite) {
  ask("Overwrite?", std::move(why), {{"Overwrite", std::move(overwrite)}, {"Cancel", {}}});
}

bool DialogStack::attempt(const std::function<void()>& action) {
  try {
    action();
    return true;
  } catch (const Error& error) {
    tell("That did not work", error.what());
    return false;
  }
}

void DialogStack::cancel_all() {
  cancelled_ = cancelled_ || !dialogs_.empty();
  dialogs_.clear();
}

void DialogStack::draw() {
  if (std::exchange(cancelled_, false) && !GImGui->OpenPopupStack.empty()) ImGui::ClosePopupToLevel(0, true);
  if (dialogs_.empty()) return;
  // Drawing may open another dialog in front of this one.
  const auto position = static_cast<std::ptrdiff_t>(dialogs_.size() - 1);
  Dialog& dialog = *dialogs_.back();
  dialog.draw_window(*this);
  if (!dialog.closing_) return;
  const std::function<void()> then = std::move(dialog.then_);
  dialogs_.erase(dialogs_.begin() + position);
  if (then) attempt(then);
}

}  // namespace cellsmith::editor
