#include "editor/panels/status_line.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "editor/model/labels.hpp"
#include "editor/ui/widgets.hpp"
#include "gl/driver.hpp"

namespace cellsmith::editor {
namespace {

using ui::px;

void draw_export_progress(Exports& exports) {
  ImGui::Dummy({px(260), ImGui::GetFrameHeight()});
  // Programs and whole pictures come before the first row.
  ui::draw_text(exports.progress() > 0 ? "Exporting" : "Preparing", ui::item_min(), ui::item_max(), ui::color::text, 0,
                ui::context().fonts.small());
  ui::draw_progress(ui::item_min() + px(70, 10), ui::item_max() - px(0, 10), exports.progress());
  ImGui::SameLine();
  if (ui::button({.label = "Cancel", .help = "Stops the export. No file is changed.", .look = ui::Look::quiet}))
    exports.cancel();
}

std::string rendering_label(const Rendering& rendering) {
  constexpr int unnoticed_frames = 10;
  if (!rendering.preview().refining() && !rendering.closeup().busy() && rendering.compiling() == 0) {
    return fmt::format("Rendered in {:.0f} ms{}", 1000 * rendering.preview().render_time(),
                       rendering.used_new_programs() ? " with new shaders" : "");
  }
  if (rendering.awaits_programs()) return "Compiling…";
  const glm::ivec2 frames = rendering.pipeline().buffer_progress();
  return frames.y - frames.x > unnoticed_frames ? fmt::format("Frame {} of {}…", frames.x, frames.y) : "Rendering…";
}

}  // namespace

void draw_status_line(const Document& document, const Rendering& rendering, const Notice& notice, Exports& exports) {
  const std::string facts = fmt::format("{}   ·   {}   ·   {}{}", size_label(document), rendering_label(rendering),
                                        gl::renders_in_software() ? "Software rendering: " : "", gl::gpu_name());
  ImFont* font = ui::context().fonts.small();
  const glm::vec2 low = ui::cursor();
  const glm::vec2 high = low + ui::available();
  const float divide = std::max(high.x - ui::text_width(facts, font), low.x + px(380));
  // A notice may name what was lost, which matters more than the facts.
  if (!exports.running() && low.x + ui::text_width(notice.text(), font) > divide - px(16)) {
    ui::draw_text(notice.text(), low, high, ui::color::text, 0, font);
    return;
  }
  ui::draw_text(facts, {divide, low.y}, high, ui::color::faint, 1, font);
  if (exports.running()) {
    draw_export_progress(exports);
  } else {
    ui::draw_text(notice.text(), low, {divide - px(16), high.y}, ui::color::text, 0, font);
  }
  ImGui::SetCursorScreenPos({divide, low.y});
  ImGui::Dummy({std::max(high.x - divide, 1.0F), high.y - low.y});
  ui::tooltip("The document's size, the time spent drawing the last change with its drafts, and what drew it.",
              "New shaders make that time longer, once. The wait while they compile is not counted.");
}

}  // namespace cellsmith::editor
