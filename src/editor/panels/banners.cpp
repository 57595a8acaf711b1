#include "editor/panels/banners.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "editor/model/missing_files.hpp"
#include "editor/model/paused_shaders.hpp"
#include "editor/model/shader_faults.hpp"
#include "editor/ui/widgets.hpp"

namespace cellsmith::editor {
namespace {

using ui::px;

struct Banner {
  const char* name;
  std::string title;
  std::string text;
  ImFont* font;
  std::vector<ui::Button> buttons;
  std::vector<std::string> links;  ///< Paragraphs that can be pressed, in place of the text.
};

float wrapped_height(const std::string& text, ImFont* font, float width) {
  return font->CalcTextSizeA(ui::font_size(font), FLT_MAX, width, text.c_str()).y;
}

bool draw_link(const std::string& name, const std::string& text, ImFont* font) {
  const float width = ui::available().x;
  const bool pressed = ui::hit_area(name, {width, wrapped_height(text, font, width)}).pressed;
  if (ImGui::IsItemHovered()) {
    ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);
    ui::draw_ground(ui::with_alpha(ui::color::error, 44));
  }
  ui::context().fonts.require(text);
  ui::canvas().AddText(font, ui::font_size(font), ui::item_min(), ui::color::text, text.c_str(), nullptr, width);
  ui::tooltip("Puts the caret on this line.\nShortcuts: F8, Shift+F8");
  return pressed;
}

/// Draws it at the cursor, over the picture. Returns what was pressed, counting the buttons and then the links.
std::optional<size_t> draw_banner(const Area& viewport, const Banner& banner) {
  const float width = viewport.size.x - px(24);
  float text_height = banner.links.empty() ? wrapped_height(banner.text, banner.font, width - px(24)) : 0;
  for (const std::string& link : banner.links)
    text_height += wrapped_height(link, banner.font, width - px(24)) + ImGui::GetStyle().ItemSpacing.y;
  ImGui::PushStyleColor(ImGuiCol_ChildBg, ui::color::error_ground);
  ImGui::PushStyleVar(ImGuiStyleVar_ChildRounding, px(6));
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, px(12, 8));
  ImGui::SetCursorPosX(px(12));
  ui::begin_padded_child(banner.name, {width, std::min(text_height + px(52), viewport.size.y / 2)});
  float buttons_width = 0;
  for (const ui::Button& button : banner.buttons) buttons_width += ui::button_width(button) + px(4);
  ImGui::Dummy({std::max(ui::available().x - buttons_width, 1.0F), ImGui::GetFrameHeight()});
  ui::landmark(banner.name);
  ui::draw_text(banner.title, ui::item_min(), ui::item_max(), ui::color::error, 0, ui::context().fonts.bold());
  std::optional<size_t> pressed;
  for (size_t i = 0; i < banner.buttons.size(); ++i) {
    ImGui::SameLine(0, px(4));
    if (ui::button(banner.buttons[i])) pressed = i;
  }
  for (size_t i = 0; i < banner.links.size(); ++i) {
    if (draw_link(fmt::format("{}/{}", banner.name, i), banner.links[i], banner.font))
      pressed = banner.buttons.size() + i;
  }
  if (banner.links.empty()) ui::paragraph(banner.text, ui::color::text, banner.font);
  ImGui::EndChild();
  ImGui::PopStyleVar(2);
  ImGui::PopStyleColor();
  return pressed;
}

void draw_file_banner(const Area& viewport, OpenDocument& open, const Catalog& catalog, DialogStack& dialogs) {
  const std::string title =
      open.file().filename().string() + (open.origin().text ? " has changed outside" : " may have changed outside");
  Banner banner{"changed", title, open.file_fault(), ImGui::GetFont()};
  banner.buttons = {{"Keep mine", "Goes on with what is open here. Saving will replace the file."}};
  if (open.file_fault().empty()) {
    banner.text = "You have unsaved changes here too. If you load the file, Undo brings them back.";
    banner.buttons.push_back({"Load it", "Shows what the file holds now."});
  }
  const std::optional<size_t> pressed = draw_banner(viewport, banner);
  if (pressed == 0) open.overrule_file();
  if (pressed == 1) dialogs.attempt([&] { open.reload(catalog); });
}

void draw_missing_banner(const Area& viewport, const std::vector<std::filesystem::path>& missing,
                         const SourceActions& sources) {
  const Catalog& catalog = sources.library.catalog();
  const std::string cause =
      damage_to(missing.front(), catalog).value_or("It was in " + missing.front().parent_path().string());
  const Banner banner{"missing",
                      missing_label(missing, catalog),
                      cause + ". Whatever needs it is left out of the picture, and keeps its values.",
                      ImGui::GetFont(),
                      {{"Find the file…", "Asks where it is now. You can also drop it on the window."}}};
  if (draw_banner(viewport, banner)) sources.find_missing(missing.front());
}

void draw_fault_banner(const Area& viewport, const Document& document, const Rendering& rendering,
                       const SourceActions& sources) {
  const std::span<const Diagnostic> faults = rendering.faults();
  const char* title = rendering.has_picture() ? "Showing the last good picture" : "There is no picture yet";
  Banner banner{"error", title, "", ui::context().fonts.monospaced()};
  banner.buttons = {{"Show the code", "Opens the code panel at the first error.\nShortcut: F8"}};
  for (const Diagnostic& fault : faults) banner.links.push_back(short_messages({&fault, 1}, document));
  if (const std::optional<size_t> pressed = draw_banner(viewport, banner))
    sources.show_in_code(*pressed == 0 ? faults : faults.subspan(*pressed - 1, 1));
}

void draw_pause_banner(const Area& viewport, const Banners& parts) {
  const bool paused = has_paused_shaders(parts.open) && parts.open.pause != Pause::asking;
  const bool reset = !parts.reset_report.empty();
  if (!paused && !reset) return;
  Banner banner{reset ? "reset" : "paused", reset ? "The graphics driver was reset" : "Your shaders are paused",
                reset ? parts.reset_report : "Cellsmith stopped before this work was saved.", ImGui::GetFont()};
  banner.buttons = {{"OK", "Closes this."}};
  if (paused) {
    banner.text +=
        " One of your shaders may have been the cause, so they are left out of the picture. You can edit and save "
        "meanwhile.";
    banner.buttons = {{.label = "Run shaders", .help = "Compiles and draws them again.", .look = ui::Look::primary}};
  }
  if (!draw_banner(viewport, banner)) return;
  paused ? parts.commands.run(CommandId::run_shaders) : parts.reset_report.clear();
}

}  // namespace

void draw_banners(const Area& viewport, const Banners& parts) {
  OpenDocument& open = parts.open;
  const Rendering& rendering = parts.rendering;
  ui::move_cursor(viewport.corner + px(12));
  draw_pause_banner(viewport, parts);
  if (open.file_disputed()) draw_file_banner(viewport, open, rendering.catalog(), parts.dialogs);
  if (const auto missing = missing_files(open.document, rendering.catalog()); !missing.empty())
    draw_missing_banner(viewport, missing, parts.sources);
  if (!rendering.faults().empty()) draw_fault_banner(viewport, open.document, rendering, parts.sources);
}

}  // namespace cellsmith::editor
