#include "editor/panels/add_menu.hpp"

#include <glm/common.hpp>

#include <optional>
#include <utility>

#include "base/words.hpp"
#include "cellsmith/document/presets.hpp"
#include "editor/panels/offer_shelves.hpp"

namespace cellsmith::editor {
namespace {

void draw_other_ways(const Commands& commands) {
  struct Other {
    CommandId id;
    ui::Button button;
  };
  for (auto [id, button] : std::initializer_list<Other>{
           {CommandId::add_as_group,
            {"A preset or document…", "Lays another material on top, as a group.", ui::Icon::gallery}},
           {CommandId::add_image_file, {"An image file…", "Makes a layer of a PNG, JPEG, TGA or EXR.", ui::Icon::file}},
           {CommandId::add_shader_file,
            {"A shader file…", "Makes a layer of a GLSL file of your own.", ui::Icon::code}},
           {CommandId::new_shader, {"A new shader…", "Starts a GLSL file, on a layer of its own.", ui::Icon::add}}}) {
    if (!commands.offers(commands[id])) continue;
    button.look = ui::Look::quiet;
    if (ui::button(button)) {
      ImGui::CloseCurrentPopup();
      commands.run(id);
    }
    ImGui::SameLine();
  }
}

}  // namespace

void add_offer(const Offer& offer, const LayerActions& layers) {
  if (offer.kind == Offer::Kind::source) return layers.add(layers.catalog.source(offer.name));
  layers.add_as_group(load_input(offer.input(), layers.catalog));
}

struct AddMenu::Contents {
  OfferShelves offers;
  bool has_presets = false;  ///< They are read only once something is typed.
  ui::SearchBox search_box;
};

AddMenu::AddMenu(const LayerActions& layers, DialogStack& dialogs) : layers_(layers), dialogs_(dialogs) {}
AddMenu::~AddMenu() = default;

void AddMenu::open() {
  opening_ = true;
  // Until then, letters would be shortcuts.
  ui::context().events.wait_for_caret();
}

void AddMenu::draw(const Commands& commands) {
  if (std::exchange(opening_, false)) {
    const Catalog& catalog = layers_.catalog;
    const Domain domain = layers_.open.document.domain;
    contents_ = std::make_unique<Contents>();
    contents_->offers.add(fitting(effect_offers(catalog), domain));
    contents_->offers.add(fitting(source_offers(catalog), domain));
    contents_->offers.add(fitting(own_offers(PersonalLibrary(), catalog), domain));
    ImGui::OpenPopup("add");
  }
  if (!ImGui::IsPopupOpen("add")) return contents_.reset();
  const glm::vec2 screen = ImGui::GetIO().DisplaySize;
  const float top = ui::item_max().y + ui::px(4);
  const glm::vec2 size = glm::min(ui::px(940, 628), screen - glm::vec2(0, top) - ui::px(8));
  ImGui::SetNextWindowPos({std::min(ui::item_min().x, screen.x - size.x - ui::px(4)), top});
  ImGui::SetNextWindowSize(size);
  if (!ImGui::BeginPopup("add")) return;
  if (ui::key_pressed(ImGuiKey_Escape)) ImGui::CloseCurrentPopup();
  contents_->search_box.draw_input("Search, by name or by what it is for", ui::available().x);
  ui::space(0);
  draw_offers();
  draw_other_ways(commands);
  ImGui::EndPopup();
}

void AddMenu::draw_offers() {
  std::optional<Offer> chosen;
  const auto visit = [&](const Offer& offer, bool /*marked*/, bool taken) {
    ui::tooltip(offer.line);
    if (taken) chosen = offer;
  };
  ui::SearchBox& search_box = contents_->search_box;
  OfferShelves& offers = contents_->offers;
  const bool searching = !trim(search_box.typed()).empty();
  if (searching && !std::exchange(contents_->has_presets, true))
    offers.add(fitting(preset_offers(layers_.catalog), layers_.open.document.domain));
  offers.find(search_box.typed());
  ImGui::BeginChild("offers", {0, -ImGui::GetFrameHeightWithSpacing()});
  offers.draw_cards(OfferShelves::section_of(Offer::Kind::effect, "Effects"), search_box, ui::px(100), visit);
  offers.draw_lines(OfferShelves::section_of(Offer::Kind::source, "Layers"), search_box, visit);
  offers.draw_cards(OfferShelves::section_of(Offer::Kind::own, "Your library"), search_box, ui::px(100), visit);
  if (searching) {
    const ui::Scope scope("presets");
    offers.draw_cards(OfferShelves::section_of(Offer::Kind::preset, "Presets, as groups"), search_box, ui::px(100),
                      visit);
  }
  if (search_box.empty()) ui::text("Nothing here matches that.", ui::color::faint);
  ImGui::EndChild();
  if (!chosen) return;
  ImGui::CloseCurrentPopup();
  dialogs_.attempt([&] { add_offer(*chosen, layers_); });
}

}  // namespace cellsmith::editor
