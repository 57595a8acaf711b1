#include "editor/panels/photo_invitation.hpp"

#include <algorithm>
#include <cmath>

#include "editor/panels/command_widgets.hpp"

namespace cellsmith::editor {
namespace {

using ui::px;

void draw_dashes(glm::vec2 from, glm::vec2 to, ImU32 tint) {
  const int dashes = static_cast<int>(glm::distance(from, to) / px(12));
  for (int i = 0; i < dashes; ++i) {
    const auto along = [&](float share) {
      return glm::round(glm::mix(from, to, (static_cast<float>(i) + share) / static_cast<float>(dashes)));
    };
    ui::canvas().AddRectFilled(along(0.25F), along(0.75F) + px(1), tint);
  }
}

/// Wrapped to the width, with each line in the middle. Returns where it ends.
float draw_centered(std::string_view words, float middle, float top, float width, ImU32 tint, ImFont* font) {
  for (; !words.empty(); top += px(20))
    ui::draw_text(ui::take_line(words, width, font), {middle - width / 2, top}, {middle + width / 2, top + px(20)},
                  tint, 0.5F, font);
  return top;
}

}  // namespace

void draw_photo_invitation(const ReferencePane& pane) {
  const glm::vec2 corner = ui::cursor();
  const glm::vec2 size = ui::available();
  ui::canvas().AddRectFilled(corner, corner + size, ui::color::well);
  const glm::vec2 low = corner + px(16);
  const glm::vec2 high = corner + size - px(16);
  for (const glm::vec2 turn : {glm::vec2(high.x, low.y), glm::vec2(low.x, high.y)}) {
    draw_dashes(low, turn, ui::color::hover);
    draw_dashes(turn, high, ui::color::hover);
  }

  const glm::vec2 middle = glm::round(corner + size / 2.0F);
  const float width = std::min(size.x - px(56), px(290));
  const ui::Fonts& fonts = ui::context().fonts;
  float y = std::max(middle.y - px(56), low.y + px(12));
  if (size.y > px(300)) {
    ui::canvas().AddCircleFilled({middle.x, y - px(46)}, px(32), ui::color::panel, 48);
    ui::draw_icon(ui::Icon::photo, {middle.x, y - px(46)}, ui::color::accent, 2);
  }
  if (const std::filesystem::path& file = pane.reference.loader.wanted(); !file.empty()) {
    draw_centered("Reading " + file.filename().string() + "…", middle.x, y, width, ui::color::text, fonts.bold());
  } else {
    y = draw_centered("Drop a photo here", middle.x, y, width, ui::color::text, fonts.bold());
    y = draw_centered("Compare your material with it, take its colours, or find a material that matches it.", middle.x,
                      y + px(6), width, ui::color::label, nullptr);
    const ui::Button open{"Open a photo…", "Asks for a JPEG, PNG, TGA or EXR file.", ui::Icon::folder};
    ui::move_cursor({middle.x - std::round(ui::button_width(open) / 2), y + px(14)});
    if (ui::button(open)) pane.commands.run(CommandId::open_photo);
    draw_centered("It stays out of the material and its exports.", middle.x, ui::item_max().y + px(14), width,
                  ui::color::faint, fonts.small());
  }
  ui::move_cursor({high.x - ImGui::GetFrameHeight() - px(6), low.y + px(6)});
  command_button(pane.commands, CommandId::toggle_reference, ui::Icon::close);
}

}  // namespace cellsmith::editor
