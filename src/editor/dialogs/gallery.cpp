#include "editor/dialogs/gallery.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "base/words.hpp"
#include "editor/dialogs/dialog_stack.hpp"
#include "editor/panels/shelf_list.hpp"
#include "editor/ui/footer.hpp"

namespace cellsmith::editor {
namespace {

/// One line in the middle of the width that is left.
void draw_centred_line(std::string_view words, ImU32 tint, ImFont* font = nullptr) {
  ImGui::Dummy({ui::available().x, ui::px(22)});
  ui::draw_text(words, ui::item_min(), ui::item_max(), tint, 0.5F, font);
}

/// Returns the one that was pressed.
std::optional<std::string_view> draw_centred_buttons(std::initializer_list<std::string_view> labels) {
  const float gap = ImGui::GetStyle().ItemSpacing.x;
  float width = -gap;
  for (const std::string_view label : labels) width += ui::button_width({label}) + gap;
  ui::space(4);
  ImGui::SetCursorPosX(std::max(std::round((ui::available().x - width) / 2), 0.0F));
  std::optional<std::string_view> pressed;
  for (const std::string_view label : labels) {
    if (ui::button({label})) pressed = label;
    ImGui::SameLine();
  }
  return pressed;
}

class Gallery : public Dialog {
 public:
  Gallery(const Catalog& catalog, Domain domain, GalleryUse use, GalleryChosen chosen)
      : Dialog("Gallery", {1320, 850}), catalog_(catalog), domain_(domain), use_(use), chosen_(std::move(chosen)) {
    // Volumes and spheres stand far down, so a document of either kind opens on its shelf.
    const auto alike = std::ranges::find(presets_, domain, &Offer::domain);
    if (domain != Domain::plane && alike != presets_.end()) {
      shown_ = std::ranges::find_if(sections_.begin() + 1, sections_.end(),
                                    [&](const OfferShelves::Section& each) { return each.holds(*alike); }) -
               sections_.begin();
    }
  }

 private:
  static constexpr size_t all = 0;

  /// With those that a click can take.
  void fill_shelves() {
    offers_ = {};
    for (std::vector<Offer> offers : {presets_, effect_offers(catalog_), own_offers(library_, catalog_)}) {
      std::erase_if(offers, [&](const Offer& offer) { return use_for(offer) == GalleryUse::add && !fits(offer); });
      offers_.add(std::move(offers));
    }
  }

  bool fits(const Offer& offer) const { return !offer.misfits.contains(domain_); }
  bool searching() const { return !trim(search_box_.typed()).empty(); }

  void draw(DialogStack& dialogs) override {
    draw_bar();
    if (std::exchange(stale_, false)) fill_shelves();
    offers_.find(search_box_.typed());
    ui::space(0);
    const float height = -ImGui::GetFrameHeightWithSpacing() - ui::px(2);
    ImGui::BeginChild("shelves", {ui::px(176), height});
    if (draw_shelf_list(sections_, offers_, shown_)) search_box_.retype(search_box_.typed());
    ImGui::EndChild();
    ImGui::SameLine(0, ui::px(16));
    marked_ = nullptr;
    // Each shelf, and its search, keeps its own place in the scroll.
    ImGui::BeginChild((sections_[shown_].title + (searching() ? " found" : "")).c_str(), {0, height});
    draw_cards(dialogs);
    if (search_box_.empty()) draw_nothing_found();
    ImGui::EndChild();
    draw_footer();
  }

  void draw_bar() {
    const std::array<Choice, 2> uses{{{"Open", "A click on a material opens it, in place of yours."},
                                      {"Add as a group", "A click on a material lays it on top of yours."}}};
    const float uses_width = ui::button_width({uses[0].name}) + ui::button_width({uses[1].name});
    const bool was_searching = searching();
    search_box_.draw_input("Search, by name or by what it is for", ui::available().x - uses_width - ui::px(16));
    if (ImGui::IsItemDeactivated() && ui::key_pressed(ImGuiKey_Escape)) close();
    if (searching() && !was_searching) shown_ = all;
    ui::align_right(uses_width);
    if (auto use = static_cast<int>(use_); ui::segments(uses, use)) {
      use_ = static_cast<GalleryUse>(use);
      stale_ = true;
    }
  }

  void draw_cards(DialogStack& dialogs) {
    const auto visit = [&](const Offer& offer, bool marked, bool taken) {
      if (taken) take(offer, ImGui::GetIO().KeyShift ? GalleryUse::add : use_for(offer), dialogs);
      if (marked) draw_marked(offer, dialogs);
    };
    const float small = ui::px(138);
    if (shown_ != all) return offers_.draw_cards(sections_[shown_], search_box_, ui::px(196), visit);
    if (searching())
      return offers_.draw_cards({"Found", "The best first.", sections_[all].holds}, search_box_, small, visit);
    for (const OfferShelves::Section& section : std::span(sections_).subspan(1))
      offers_.draw_cards(section, search_box_, small, visit);
  }

  /// Says why, and offers a way on.
  void draw_nothing_found() {
    ImFont* bold = ui::context().fonts.bold();
    ImGui::Dummy({1, std::round(ui::available().y / 3)});
    if (!searching()) {
      const bool unused = shown_ + 1 == sections_.size() && library_.names().empty();
      draw_centred_line(unused ? "Your library is empty" : "Nothing here can be added to this document",
                        ui::color::text, bold);
      return draw_centred_line(unused ? "Save a material here from the File menu, or a group from the Layer menu."
                                      : "A plane, a volume and a sphere each take only some kinds of layer.",
                               ui::color::faint);
    }
    const bool elsewhere = offers_.count(sections_[all]) > 0;
    draw_centred_line(
        (elsewhere ? "Nothing on this shelf matches " : "Nothing matches ") + in_quotes(trim(search_box_.typed())),
        ui::color::text, bold);
    if (elsewhere) {
      if (!draw_centred_buttons({"Search all shelves"})) return;
      search_box_.retype(search_box_.typed());
    } else {
      draw_centred_line("Try a broader word, and change the nearest material to suit.", ui::color::faint);
      const auto word = draw_centred_buttons({"stone", "wood", "metal", "ground", "water", "noise"});
      if (!word) return;
      search_box_.retype(std::string(*word));
    }
    shown_ = all;
  }

  GalleryUse use_for(const Offer& offer) const { return offer.one_group ? GalleryUse::add : use_; }

  /// The buttons over the picture that was just drawn.
  void draw_marked(const Offer& offer, DialogStack& dialogs) {
    marked_ = &offer;
    const float side = ImGui::GetFrameHeight();
    const glm::vec2 left = ui::item_min() + ui::px(6);
    const glm::vec2 right(ui::item_max().x - side - ui::px(6), left.y);
    const auto button = [&](glm::vec2 corner, const char* name, ui::Icon icon, const char* help) {
      ImGui::SetCursorScreenPos(corner);
      ui::canvas().AddRectFilled(corner, corner + side, ui::color::control, ui::px(4));
      return ui::icon_button(name, icon, help);
    };
    if (!offer.broken && fits(offer) &&
        button(right, "add", ui::Icon::add, "Lays it on top of your material, as a group (Shift+Enter)."))
      take(offer, GalleryUse::add, dialogs);
    if (offer.kind != Offer::Kind::own) return;
    const bool by_key = ImGui::GetIO().KeyShift && ui::key_pressed(ImGuiKey_Delete);
    if (button(left, "remove", ui::Icon::trash, "Removes it from your library (Shift+Delete).") || by_key)
      ask_to_remove(offer.name, dialogs);
  }

  void draw_footer() {
    const std::string hint = use_ == GalleryUse::open ? "Click a material to open it, or an effect to lay it on yours."
                                                      : "Click one to lay it on top of your material, as a group.";
    const std::string note = marked_ == nullptr || marked_->line.empty() ? hint : marked_->line;
    const ui::Button browse{
        "A file…", use_ == GalleryUse::open ? "Opens a document of yours." : "Adds a document of yours as a group.",
        ui::Icon::folder};
    if (ui::footer({.buttons{browse}, .note = note, .fault = marked_ != nullptr && marked_->broken}))
      close([chosen = chosen_, use = use_] { chosen("", use); });
  }

  void take(const Offer& offer, GalleryUse use, DialogStack& dialogs) {
    if (offer.broken) return dialogs.tell("That cannot be read", offer.line);
    close([chosen = chosen_, input = offer.input(), use] { chosen(input, use); });
  }

  void ask_to_remove(const std::string& name, DialogStack& dialogs) {
    const auto remove = [this, name] {
      library_.remove(name);
      stale_ = true;
    };
    dialogs.ask("Remove it?",
                in_quotes(name) + " leaves your library for good. Documents that you made from it stay as they are.",
                {{"Remove", remove}, {"Cancel", {}}});
  }

  const Catalog& catalog_;
  Domain domain_;
  GalleryUse use_;
  GalleryChosen chosen_;
  PersonalLibrary library_;
  std::vector<Offer> presets_ = preset_offers(catalog_);
  std::vector<OfferShelves::Section> sections_ = gallery_sections();
  OfferShelves offers_;
  bool stale_ = true;  ///< Whether the offers must be gathered again.
  ui::SearchBox search_box_;
  size_t shown_ = all;
  const Offer* marked_ = nullptr;  ///< In this frame.
};

}  // namespace

std::unique_ptr<Dialog> gallery_dialog(const Catalog& catalog, Domain domain, GalleryUse use, GalleryChosen chosen) {
  return std::make_unique<Gallery>(catalog, domain, use, std::move(chosen));
}

}  // namespace cellsmith::editor
