#include "editor/dialogs/dialog.hpp"

#include <glm/common.hpp>

#include "editor/app.hpp"
#include "editor/ui/widgets.hpp"

namespace cellsmith::editor {

void Dialog::close(std::function<void()> then) {
  closing_ = true;
  then_ = std::move(then);
}

bool Dialog::draw_footer(const Footer& footer) {
  const float width = ui::px(96);
  ImGui::Dummy({ui::available().x - 2 * (width + ImGui::GetStyle().ItemSpacing.x), ImGui::GetFrameHeight()});
  ui::draw_text(footer.note, ui::item_min(), ui::item_max(), footer.fault ? ui::color::error : ui::color::faint);
  ui::tooltip(footer.note_help.empty() ? footer.note : footer.note_help);
  ImGui::SameLine();
  if (ui::button({.label = "Cancel", .help = "Closes this and changes nothing (Escape).", .width = width})) close();
  ImGui::SameLine();
  ImGui::BeginDisabled(!footer.ready);
  const bool pressed = ui::button({footer.verb, footer.help, ui::Icon::none, ui::Look::primary, width});
  ImGui::EndDisabled();
  return pressed;
}

void Dialog::draw_front(App& app) {
  if (app.dialogs.empty()) return;
  // Drawing may open another dialog in front of this one.
  const auto position = static_cast<std::ptrdiff_t>(app.dialogs.size() - 1);
  Dialog& dialog = *app.dialogs.back();
  dialog.draw_window(app);
  if (!dialog.closing_) return;
  const std::function<void()> then = std::move(dialog.then_);
  app.dialogs.erase(app.dialogs.begin() + position);
  if (then) app.attempt(then);
}

void Dialog::draw_window(App& app) {
  const std::string id = "##" + title_;
  // A field or a list that is open takes Escape for itself.
  const bool escape_is_free = !ImGui::GetIO().WantTextInput && GImGui->OpenPopupStack.Size <= 1;
  if (!ImGui::IsPopupOpen(id.c_str())) ImGui::OpenPopup(id.c_str());
  const glm::vec2 window = ImGui::GetIO().DisplaySize;
  ImGui::SetNextWindowPos(glm::round(window / 2.0F), ImGuiCond_Always, {0.5F, 0.5F});
  ImGui::SetNextWindowSize(glm::min(ui::px(size_.x, size_.y), window - ui::px(40)));
  ImGui::SetNextWindowSizeConstraints({0, 0}, window - ui::px(20));
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, ui::px(20, 16));
  ImGui::PushStyleColor(ImGuiCol_PopupBg, ui::color::panel);
  const bool open = ImGui::BeginPopupModal(
      id.c_str(), nullptr, ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_NoResize | ImGuiWindowFlags_NoMove);
  ImGui::PopStyleColor();
  ImGui::PopStyleVar();
  if (!open) return;
  {
    const ui::Scope scope("dialog");
    ImGui::AlignTextToFramePadding();
    ui::text(title_, ui::color::text, ui::context().fonts.bold());
    ui::landmark(title_);
    ui::align_right(ImGui::GetFrameHeight());
    if (ui::icon_button("close", ui::Icon::close, "Closes this (Escape).") ||
        (escape_is_free && ui::key_pressed(ImGuiKey_Escape)))
      close();
    ui::space(2);
    draw(app);
  }
  if (closing_) ImGui::CloseCurrentPopup();
  ImGui::EndPopup();
}

}  // namespace cellsmith::editor
