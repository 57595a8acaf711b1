#include "editor/dialogs/keyboard_help.hpp"

#include <array>
#include <span>
#include <utility>

#include "editor/ui/widgets.hpp"

namespace cellsmith::editor {
namespace {

using KeyPurpose = std::pair<const char*, const char*>;

constexpr auto usual_keys =
    std::to_array<KeyPurpose>({{"Ctrl+K", "Find any command, setting, layer, source or preset"},
                               {"Tab, Shift+Tab", "Go to the next control, or the one before"},
                               {"F6, Shift+F6", "Go to the next pane, or the one before"},
                               {"F10, Alt+letter", "Open a menu"},
                               {"Space, Enter", "Press a button, throw a switch or open a list"},
                               {"Arrows", "Step a number or a choice, finely with Shift"},
                               {"A digit, Enter", "Type in a number, such as 1/4, *2 or 50%"},
                               {"Menu, Shift+F10", "Open the control's own menu"},
                               {"F1", "Say what the control does, or open the manual"},
                               {"Ctrl+Enter", "Finish a dialog"},
                               {"Escape", "Back out, and give the keys back to the shortcuts"}});

constexpr auto code_keys =
    std::to_array<KeyPurpose>({{"Ctrl+F, Ctrl+H", "Find, or find and replace"},
                               {"F3, Shift+F3", "Go to the next match, or the one before"},
                               {"Enter, Shift+Enter", "The same in Find. In Replace, Enter replaces one"},
                               {"Ctrl+Alt+Enter", "Replace all"},
                               {"Alt+C, Alt+W", "Match the letter case, or only whole words"},
                               {"Tab, Shift+Tab", "Indent the selected lines, or outdent them"},
                               {"Ctrl+], Ctrl+[", "The same, also with nothing selected"},
                               {"F8, Shift+F8", "Go to the next error, or the one before"},
                               {"Ctrl+Z, Ctrl+Y", "Undo or redo in this file"},
                               {"Ctrl+S", "Save the code and the document"},
                               {"Escape", "Close Find, and then leave the code"}});

class KeyboardHelp : public Dialog {
 public:
  explicit KeyboardHelp(bool of_code) : Dialog("The keyboard", {560, 0}), page_(of_code ? 1 : 0) {}

 private:
  void draw(DialogStack& /*dialogs*/) override {
    const std::array<Choice, 2> pages{{{"Everywhere", "Moving about the window."}, {"In the code", "The code panel."}}};
    ui::segments(pages, page_);
    ui::space(2);
    for (const auto& [key, purpose] :
         page_ == 0 ? std::span<const KeyPurpose>(usual_keys) : std::span<const KeyPurpose>(code_keys)) {
      ImGui::Dummy({ui::available().x, ImGui::GetFrameHeight()});
      const glm::vec2 cap_end(ui::item_min().x + ui::px(128), ui::item_max().y);
      ui::canvas().AddRectFilled(ui::item_min(), cap_end, ui::color::card, ui::px(4));
      ui::draw_text(key, ui::item_min(), cap_end, ui::color::text, 0.5F, ui::context().fonts.small());
      ui::draw_text(purpose, ui::item_min() + ui::px(142, 0), ui::item_max(), ui::color::label);
    }
    if (ui::enter_pressed()) close();
  }

  int page_;
};

}  // namespace

std::unique_ptr<Dialog> keyboard_help_dialog(bool of_code) { return std::make_unique<KeyboardHelp>(of_code); }

}  // namespace cellsmith::editor
