#include "editor/panels/panels.hpp"
#include "editor/shader_actions.hpp"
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
};

/// Draws it at the cursor, over the picture. Returns the button that was pressed.
std::optional<size_t> draw_banner(const Area& viewport, const Banner& banner) {
  const float width = viewport.size.x - px(24);
  const float text_height =
      banner.font->CalcTextSizeA(ui::font_size(banner.font), FLT_MAX, width - px(24), banner.text.c_str()).y;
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
  ImGui::PushTextWrapPos(0);
  ui::text(banner.text, ui::color::text, banner.font);
  ImGui::PopTextWrapPos();
  ImGui::EndChild();
  ImGui::PopStyleVar(2);
  ImGui::PopStyleColor();
  return pressed;
}

/// Without what goes without saying here: the opening words, and the folders of the files that the layers use.
std::string shortened(std::string message, const App& app) {
  constexpr std::string_view opening = "a shader does not compile:\n";
  if (message.starts_with(opening)) message.erase(0, opening.size());
  for (const Layer& layer : app.work.document.layers) {
    const std::string folder = std::filesystem::path(layer.noise.source).remove_filename().string();
    for (size_t at = message.find(folder); folder.size() > 1 && at != std::string::npos; at = message.find(folder, at))
      message.erase(at, folder.size());
  }
  return message;
}

void draw_file_banner(App& app) {
  Work& work = app.work;
  const std::string name = work.file().filename().string();
  Banner banner{"changed", name + " has changed outside", work.file_fault(), ImGui::GetFont()};
  banner.buttons = {{"Keep mine", "Goes on with what is open here. Saving will replace the file."}};
  if (work.file_fault().empty()) {
    banner.text = "You have unsaved changes here too. If you load the file, Undo brings them back.";
    banner.buttons.push_back({"Load it", "Shows what the file holds now."});
  }
  const std::optional<size_t> pressed = draw_banner(app.viewport, banner);
  if (pressed == 0) work.overrule_file();
  if (pressed == 1) app.attempt([&] { work.reload(app.catalog()); });
}

}  // namespace

void draw_banners(App& app) {
  ui::move_cursor(app.viewport.corner + px(12));
  if (app.work.file_disputed()) draw_file_banner(app);
  if (app.error().empty()) return;
  const Banner banner{"error",
                      app.preview.material() == nullptr ? "There is no picture yet" : "Showing the last good picture",
                      shortened(app.error(), app),
                      ui::context().fonts.monospaced(),
                      {{"Show the code", "Opens the code panel at the fault."}}};
  if (draw_banner(app.viewport, banner)) show_error_in_code(app, app.error());
}

}  // namespace cellsmith::editor
