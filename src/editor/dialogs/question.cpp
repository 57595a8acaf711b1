#include "editor/dialogs/dialogs.hpp"
#include "editor/ui/widgets.hpp"

namespace cellsmith::editor {
namespace {

class Question : public Dialog {
 public:
  Question(std::string title, std::string text, std::vector<Answer> answers)
      : Dialog(std::move(title), {480, 0}), text_(std::move(text)), answers_(std::move(answers)) {}

 private:
  void draw(App& /*app*/) override {
    ui::paragraph(text_);
    ui::space(10);
    const float width = ui::px(112);
    ImGui::Dummy({0, 0});
    ui::align_right(static_cast<float>(answers_.size()) * (width + ImGui::GetStyle().ItemSpacing.x) -
                    ImGui::GetStyle().ItemSpacing.x);
    for (const Answer& answer : answers_) {
      const bool last = &answer == &answers_.back();
      if (ui::button({.label = answer.label,
                      .look = last && answer.action ? ui::Look::primary : ui::Look::normal,
                      .width = width}) ||
          (last && ui::enter_pressed()))
        close(answer.action);
      if (!last) ImGui::SameLine();
    }
  }

  std::string text_;
  std::vector<Answer> answers_;
};

}  // namespace

std::unique_ptr<Dialog> question_dialog(std::string title, std::string text, std::vector<Answer> answers) {
  return std::make_unique<Question>(std::move(title), std::move(text), std::move(answers));
}

std::unique_ptr<Dialog> error_dialog(std::string message) {
  return question_dialog("That did not work", std::move(message), {{"OK", {}}});
}

}  // namespace cellsmith::editor
