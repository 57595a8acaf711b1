#include "editor/panels/panels.hpp"
#include "editor/ui/widgets.hpp"
#include "gl/driver.hpp"

namespace cellsmith::editor {
namespace {

using ui::px;

void draw_export_progress(App& app, double progress) {
  ImGui::Dummy({px(260), ImGui::GetFrameHeight()});
  ui::draw_text("Exporting", ui::item_min(), ui::item_max(), ui::color::text, 0, ui::context().fonts.small());
  const glm::vec2 low = ui::item_min() + px(70, 10);
  const glm::vec2 high = ui::item_max() - px(0, 10);
  ui::canvas().AddRectFilled(low, high, ui::color::field, px(2));
  ui::canvas().AddRectFilled(low, {low.x + (high.x - low.x) * static_cast<float>(progress), high.y}, ui::color::accent,
                             px(2));
  ImGui::SameLine();
  if (ui::button({.label = "Cancel", .help = "Stops the export. No file is changed.", .look = ui::Look::quiet})) {
    app.running_export.reset();
    app.notify("The export was cancelled, and no file was changed.");
  }
}

}  // namespace

void draw_status_line(App& app) {
  const Document& document = app.work.document;
  const std::string timing = app.preview.refining() || app.compiling > 0
                                 ? "Rendering…"
                                 : fmt::format("Rendered in {:.0f} ms", 1000 * app.preview.render_time());
  const std::string facts = fmt::format("{} × {}   ·   {}   ·   {}{}", document.size.x, document.size.y, timing,
                                        gl::renders_in_software() ? "Software rendering: " : "", gl::gpu_name());
  ImFont* font = ui::context().fonts.small();
  const glm::vec2 low = ui::cursor();
  const glm::vec2 high = low + ui::available();
  const float divide = std::max(high.x - ui::text_width(facts, font), low.x + px(380));
  ui::draw_text(facts, {divide, low.y}, high, ui::color::faint, 1, font);
  if (app.running_export) {
    draw_export_progress(app, app.running_export->progress());
  } else {
    ui::draw_text(app.notice.text, low, {divide - px(16), high.y}, ui::color::text, 0, font);
  }
}

}  // namespace cellsmith::editor
