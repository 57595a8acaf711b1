#include "editor/dialogs/graphics_report.hpp"

#include <GLFW/glfw3.h>
#include <fmt/format.h>

#include "doctor/report_text.hpp"
#include "editor/ui/footer.hpp"

namespace cellsmith::editor {
namespace {

ImU32 tint_of(const doctor::ReportLine& line) {
  using enum doctor::ReportLine::Tone;
  return line.tone == fault ? ui::color::error : line.tone == heading ? ui::color::text : ui::color::label;
}

/// Of the window that is being drawn.
void scroll_by_keys(const ui::Keys& keys) {
  const float line = ImGui::GetTextLineHeight();
  const float down = static_cast<float>(3 * keys.arrow.y) * line +
                     static_cast<float>(keys.page) * (ImGui::GetWindowHeight() - 2 * line) +
                     static_cast<float>(keys.end) * ImGui::GetScrollMaxY();
  if (down != 0) ImGui::SetScrollY(ImGui::GetScrollY() + down);
  if (keys.arrow.x != 0) ImGui::SetScrollX(ImGui::GetScrollX() + static_cast<float>(3 * keys.arrow.x) * line);
}

class GraphicsReport : public Dialog {
 public:
  explicit GraphicsReport(Workers& workers) : Dialog("Graphics report", {820, 900}), run_(workers) {}

 private:
  void draw(DialogStack& /*dialogs*/) override {
    if (run_.report() != shown_) {
      shown_ = run_.report();
      lines_ = doctor::lines_of(*shown_);
      copied_ = false;
    }
    draw_lines();
    ui::space(2);
    draw_footer();
  }

  void draw_lines() {
    const glm::vec2 corner = ui::cursor();
    const glm::vec2 size = ui::available() - glm::vec2(0, ImGui::GetFrameHeightWithSpacing() + ui::px(10));
    ui::landmark("report", corner, corner + size);
    const ui::Keys keys = ui::tab_stop("report", ui::Role::view, corner, corner + size);
    ImGui::PushStyleColor(ImGuiCol_ChildBg, ui::color::well);
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, ui::px(14, 12));
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, ui::px(0, 1));
    ui::begin_padded_child("report", size, ImGuiWindowFlags_HorizontalScrollbar);
    scroll_by_keys(keys);
    for (const doctor::ReportLine& line : lines_) ui::text(line.text, tint_of(line), ui::context().fonts.monospaced());
    ImGui::EndChild();
    ImGui::PopStyleVar(2);
    ImGui::PopStyleColor();
  }

  void draw_footer() {
    const bool over = shown_ && shown_->over;
    const bool faulty = shown_ && !shown_->faults().empty();
    const std::string note =
        over ? shown_->verdict() + "." : fmt::format("Testing the GPU: {:.0f}%", shown_ ? 100 * shown_->progress : 0);
    const std::optional<size_t> pressed =
        ui::footer({.buttons{{"Close", "Closes this, and stops the tests (Escape)."},
                             {"Copy", "Copies the whole report, to paste into a bug report.",
                              copied_ ? ui::Icon::check : ui::Icon::copy, ui::Look::primary}},
                    .note = note,
                    .fault = faulty});
    if (over) ui::landmark(faulty ? "faulty" : "sound");
    if (pressed == 0) close();
    if (pressed == 1) {
      glfwSetClipboardString(nullptr, doctor::text_of(lines_).c_str());
      copied_ = true;
    }
  }

  DoctorRun run_;
  std::shared_ptr<const doctor::Report> shown_;
  std::vector<doctor::ReportLine> lines_;
  bool copied_ = false;  ///< Whether the clipboard has all that is shown.
};

}  // namespace

std::unique_ptr<Dialog> graphics_report_dialog(Workers& workers) { return std::make_unique<GraphicsReport>(workers); }

}  // namespace cellsmith::editor
