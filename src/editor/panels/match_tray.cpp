#include "editor/panels/match_tray.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>

#include "editor/model/labels.hpp"
#include "editor/panels/command_widgets.hpp"
#include "editor/ui/menus.hpp"
#include "editor/ui/picture_card.hpp"
#include "editor/view/picture_textures.hpp"

namespace cellsmith::editor {
namespace {

using ui::px;

/// The tray's height but for its pictures.
float height_round_cards() { return px(76); }

void draw_match_choices(const ReferencePane& pane, PhotoRegion& region) {
  const bool roomy = ui::available().x > px(560);
  command_button(pane.commands, CommandId::match_library,
                 {roomy ? "Match from the library" : "Library",
                  "Tries every material in the library, and fits the closest to the photo.", ui::Icon::gallery,
                  ui::Look::primary});
  ImGui::SameLine(0, px(4));
  command_button(
      pane.commands, CommandId::fit_to_photo,
      {roomy ? "Fit this material" : "Fit",
       "Fits the scale, the colours and the controls of the open material, which must be a plane.", ui::Icon::sliders});
  ImGui::SameLine(0, px(roomy ? 16 : 4));
  draw_region_choice(region, false);
  ImGui::SameLine(0, px(roomy ? 8 : 4));
  constexpr std::array lengths{20.0, 60.0, 180.0};
  const std::array<Choice, 3> choices{{{"20 s", ""}, {"1 min", ""}, {"3 min", ""}}};
  auto chosen = static_cast<int>(std::ranges::find(lengths, pane.matches.seconds) - lengths.begin());
  if (ui::dropdown("seconds", "How long it may search.", choices, chosen, px(72)))
    pane.matches.seconds = lengths.at(chosen);
}

/// Stop is at the far end, so that a second click on it does not start another match.
void draw_match_progress(const ReferencePane& pane, const MatchReport& report) {
  const ui::Button stop{"Stop", "Ends the search, and keeps the best so far.", ui::Icon::stop};
  ImGui::Dummy({std::max(ui::available().x - ui::button_width(stop) - px(56), 1.0F), ImGui::GetFrameHeight()});
  ui::landmark("progress");
  const glm::vec2 low(ui::item_min().x, ui::item_max().y - px(4));
  const glm::vec2 high = ui::item_max();
  ImFont* small = ui::context().fonts.small();
  ui::draw_text(report.activity + "…", ui::item_min(), high - px(40, 6), ui::color::text, 0, small);
  ui::draw_text(fmt::format("{}%", report.percent), ui::item_min(), high - px(0, 6), ui::color::label, 1, small);
  ui::draw_progress(low, high, report.percent / 100.0);
  ImGui::SameLine(0, px(12));
  command_button(pane.commands, CommandId::stop_match, stop);
}

/// The square in the middle of the region.
void draw_matched_part(Reference::Opened& opened, const PhotoRegion& region, float side) {
  const glm::vec2 size = opened.photo->size;
  const glm::vec2 sides = glm::max((region.high() - region.low()) * size, 1.0F);
  const glm::vec2 share = std::min(sides.x, sides.y) / size;
  const glm::vec2 first = (region.low() + region.high() - share) / 2.0F;
  const ui::Picture& texture = opened.textures.of(*opened.photo, opened.photo->level_for(side / share.x));
  ui::context().pictures.push_back(texture);
  ImGui::Dummy({side, side + px(28)});
  ui::canvas().AddImageRounded(ui::texture_id(texture->id()), ui::item_min(), ui::item_min() + side, first,
                               first + share, IM_COL32_WHITE, px(5));
  ui::draw_text("Photo", ui::item_min() + glm::vec2(0, side), ui::item_max(), ui::color::faint, 0.5F);
}

void draw_match_card(const ReferencePane& pane, const MatchedMaterial& material, const ui::Picture& picture,
                     size_t place, float side) {
  const bool own = material.preset.empty();
  const std::string name = own ? "Yours" : material.document.name;
  const bool pressed = ui::picture_card(std::to_string(place), picture, side, name);
  const glm::vec2 corner = ui::item_min();
  ui::draw_caption(corner - px(4, 0), glm::vec2(side) + px(8, 4), fmt::format("{:.0f}%", 100 * material.closeness), 1,
                   ui::color::text);
  if (material.document.layers == pane.open.document.layers) {
    ui::canvas().AddCircleFilled(corner + px(15), px(9), ui::color::accent, 24);
    ui::draw_icon(ui::Icon::check, corner + px(15), ui::color::well);
  }
  ui::tooltip(fmt::format("{}: {:.0f}% like the photo.", name, 100 * material.closeness),
              own ? "Click to take it. Undo brings yours back." : "Click to open it as a new document.");
  if (pressed) pane.matches.take(material);
}

void draw_match_cards(const ReferencePane& pane, ShownMatch& match, float side) {
  if (match.pictured != match.report.best) {
    match.pictured = match.report.best;
    match.pictures.clear();
    for (const MatchedMaterial& material : *match.pictured)
      match.pictures.push_back(mipmapped_texture_of(material.picture));
  }
  for (size_t place = 0; place < std::max(match.places, match.pictures.size()); ++place) {
    ImGui::SameLine(0, px(place == 0 ? 16 : 8));
    if (place < match.pictures.size()) {
      draw_match_card(pane, (*match.pictured)[place], match.pictures[place], place, side);
    } else {
      ImGui::Dummy({side, side});
      ui::draw_picture(nullptr, ui::item_min(), side);
      ui::draw_awaited(ui::item_min(), side);
    }
  }
}

struct MatchNote {
  const char* title;
  std::string text;
  ImU32 tint = ui::color::text;
};

MatchNote note_on(const std::optional<ShownMatch>& match, bool running) {
  if (!match) {
    return {"A material from this photo",
            "It will tile, take any size and keep its controls. It works best on a flat surface, seen face on. Choose "
            "Box to match only a part of the photo."};
  }
  const MatchReport& report = match->report;
  if (!report.fault.empty()) return {"That did not work", as_sentence(report.fault), ui::color::error};
  if (!report.verdict.empty()) return {"Nothing comes close", report.verdict, ui::color::accent};
  if (running && match->places == 1) return {"The best so far", "Taking it replaces any edits made since it began."};
  if (running) return {"The best so far", "You can go on working, or take one now."};
  if (match->pictures.empty()) return {"Stopped", "It had not found anything yet."};
  if (match->places == 1) return {"Your material, fitted", "Click to take it. Undo brings yours back."};
  return {"The closest materials", "Click one to open it. You are asked first about any unsaved work."};
}

}  // namespace

float match_tray_height(glm::vec2 room) {
  return height_round_cards() + std::round(std::clamp(std::min(room.x / 6.4F, room.y / 4.5F), px(56), px(168)));
}

void draw_match_tray(const ReferencePane& pane, Reference::Opened& opened) {
  const float side = ImGui::GetWindowHeight() - height_round_cards();
  const bool running = pane.matches.running();
  running ? draw_match_progress(pane, pane.matches.report()) : draw_match_choices(pane, opened.region);
  draw_tray_closer(pane.reference);
  ui::space(0);

  draw_matched_part(opened, opened.match ? opened.match->region : opened.region, side);
  const float narrowest_note = px(150);
  if (ShownMatch none; opened.match || ui::available().x > 4 * (side + px(12)) + narrowest_note)
    draw_match_cards(pane, opened.match ? *opened.match : none, side);
  ImGui::SameLine(0, px(16));
  if (ui::available().x < px(40)) return;
  const MatchNote note = note_on(opened.match, running);
  ImGui::BeginChild("note", ui::available());
  ui::paragraph(note.title, note.tint, ui::context().fonts.bold());
  ui::landmark(note.title);
  if (ImGui::GetWindowWidth() < narrowest_note) {
    ui::tooltip(note.title, note.text);
  } else {
    ui::paragraph(note.text, ui::color::label, ui::context().fonts.small());
  }
  ImGui::EndChild();
}

}  // namespace cellsmith::editor
