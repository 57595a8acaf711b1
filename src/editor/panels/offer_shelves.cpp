#include "editor/panels/offer_shelves.hpp"

#include <algorithm>
#include <cmath>
#include <iterator>
#include <utility>

#include "editor/view/picture_textures.hpp"

namespace cellsmith::editor {
namespace {

using ui::px;

void draw_thumbnail(const Offer& offer, const ui::Picture& picture, glm::vec2 corner, float side) {
  ui::draw_picture(picture, corner, side);
  if (picture) return;
  ui::draw_icon(offer.broken ? ui::Icon::warning : ui::Icon::file, corner + std::round(side / 2),
                offer.broken ? ui::color::error : ui::color::faint);
}

/// In small type. What the second line has no room for is cut.
void draw_two_lines(std::string_view words, glm::vec2 low, float right, ImU32 tint) {
  ImFont* font = ui::context().fonts.small();
  ui::draw_text(ui::take_line(words, right - low.x, font), low, {right, low.y + px(15)}, tint, 0, font);
  ui::draw_text(words, low + px(0, 15), {right, low.y + px(30)}, tint, 0, font);
}

void draw_offer_card(const Offer& offer, const ui::Picture& picture, bool marked) {
  const glm::vec2 low = ui::item_min();
  const float width = ui::item_max().x - low.x;
  draw_thumbnail(offer, picture, low, width);
  if (marked) ui::draw_outline(low + 1.0F, low + width - 1.0F, ui::color::accent, px(5), px(2));
  ui::draw_text(offer.title, low + glm::vec2(0, width), ui::item_max(), marked ? ui::color::text : ui::color::label,
                0.5F);
}

void draw_offer_line(const Offer& offer, const ui::Picture& picture, bool marked) {
  const glm::vec2 low = ui::item_min();
  const float right = ui::item_max().x - px(4);
  if (marked) ui::draw_ground(ui::color::hover);
  draw_thumbnail(offer, picture, low + px(4), px(48));
  ui::draw_text(offer.title, low + px(60, 2), {right, low.y + px(22)}, ui::color::text);
  draw_two_lines(offer.gist(), low + px(60, 22), right, marked ? ui::color::label : ui::color::faint);
}

void draw_section_heading(const OfferShelves::Section& section) {
  ui::text(section.title, ui::color::label, ui::context().fonts.bold());
  ui::draw_text(section.help, {ui::item_max().x + px(12), ui::item_min().y + px(2)},
                {ui::item_min().x + ui::available().x, ui::item_max().y}, ui::color::faint, 0,
                ui::context().fonts.small());
}

}  // namespace

void OfferShelves::add(std::vector<Offer> offers) {
  std::ranges::move(offers, std::back_inserter(offers_));
  pictures_.resize(offers_.size());
  typed_.reset();
}

void OfferShelves::find(const std::string& typed) {
  if (typed_ == typed) return;
  typed_ = typed;
  found_ = find_offers(typed, offers_);
}

OfferShelves::Section OfferShelves::section_of(Offer::Kind kind, std::string title, std::string help) {
  return {std::move(title), std::move(help), [kind](const Offer& offer) { return offer.kind == kind; }};
}

size_t OfferShelves::count(const Section& section) const {
  return std::ranges::count_if(found_, [&](size_t index) { return section.holds(offers_[index]); });
}

const ui::Picture& OfferShelves::picture_of(size_t index) {
  if (std::string& file = offers_[index].picture; !file.empty())
    pictures_[index] = decode_thumbnail(std::exchange(file, {}));
  return pictures_[index];
}

void OfferShelves::draw(const Section& section, ui::SearchBox& search_box, const Grid& grid, const Visit& visit) {
  // Room is kept for the scroll bar, so that the entries keep their size as typing thins them out.
  const float room = ImGui::GetWindowWidth() - ImGui::GetStyle().ScrollbarSize - px(4) + grid.gap;
  const int columns = std::max(1, static_cast<int>(room / (grid.least_width + grid.gap)));
  const float width = std::floor(room / static_cast<float>(columns) - grid.gap);
  const glm::vec2 size(width, grid.height(width));
  const glm::vec2 pitch = size + glm::vec2(grid.gap, px(2));
  glm::vec2 corner(0);
  int drawn = 0;
  for (int place = 0; place < std::ssize(found_); ++place) {
    const Offer& offer = offers_[found_[place]];
    if (!section.holds(offer)) continue;
    if (drawn == 0) {
      draw_section_heading(section);
      corner = ui::cursor();
    }
    ImGui::PushID(&offer);
    ImGui::SetCursorScreenPos(corner + pitch * glm::vec2(glm::ivec2(drawn % columns, drawn / columns)));
    ++drawn;
    const bool clicked = ui::underlying_button("offer", size);
    ui::landmark(offer.kind == Offer::Kind::own ? "library/" + offer.name : offer.name);
    const ui::SearchBox::Use use = search_box.entry(-place);
    const glm::vec2 next = ui::cursor();
    if (ImGui::IsItemVisible()) grid.paint(offer, picture_of(found_[place]), use.marked);
    visit(offer, use.marked, clicked || use.entered);
    ui::move_cursor(next);
    ImGui::PopID();
  }
  if (drawn > 0) ui::space(0);
}

void OfferShelves::draw_cards(const Section& section, ui::SearchBox& search_box, float side, const Visit& visit) {
  draw(section, search_box, {side, px(8), [](float width) { return width + px(26); }, draw_offer_card}, visit);
}

void OfferShelves::draw_lines(const Section& section, ui::SearchBox& search_box, const Visit& visit) {
  draw(section, search_box, {px(280), px(4), [](float /*width*/) { return px(56); }, draw_offer_line}, visit);
}

}  // namespace cellsmith::editor
