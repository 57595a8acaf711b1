#include "editor/dialogs/variations.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <random>
#include <utility>

#include "document/variations.hpp"
#include "editor/dialogs/dialog_stack.hpp"
#include "editor/model/missing_files.hpp"
#include "editor/ui/number_input.hpp"
#include "editor/ui/picture_card.hpp"
#include "editor/view/lit_thumbnail.hpp"
#include "editor/view/picture_textures.hpp"

namespace cellsmith::editor {
namespace {

constexpr int columns = 4;
constexpr int rows = 3;
constexpr int places = columns * rows;
constexpr int picture_side = 261;

/// The plane face on, near enough to fill the picture.
constexpr LitView swatch_view{.shape = Shape::plane, .orbit{0, 24}, .zoom = 1.3F, .displacement = 0};

enum class Varied { controls, material, layer };

/// All that the user has chosen.
struct VariationChoices {
  Varied varied;
  size_t layer;
  double strength = 0.6;
  bool locks_colors = true;
  unsigned first_seed = std::random_device()();

  Document variation(const Document& original, unsigned place, const Catalog& catalog) const {
    const Colors colors = locks_colors ? Colors::locked : Colors::free;
    if (varied == Varied::controls) return vary_controls(original, strength, first_seed + place, catalog, colors);
    return vary(original, varied == Varied::layer ? std::optional(layer) : std::nullopt, strength, first_seed + place,
                catalog, colors);
  }
};

class Variations : public Dialog {
 public:
  using Chosen = std::function<void(const Document&)>;

  Variations(Rendering& rendering, Document original, size_t layer, Moment moment, Chosen chosen)
      : Dialog("Variations", {980, 830}),
        original_(std::move(original)),
        moment_(moment),
        chosen_(std::move(chosen)),
        has_controls_(!varied_controls(original_, Colors::locked, rendering.catalog()).empty()),
        choices_{has_controls_ ? Varied::controls : Varied::material, layer},
        worker_(rendering.workers()) {
    render();
  }

 private:
  struct Variant {
    Document document;  ///< What the picture shows.
    ui::Picture picture;
  };

  void draw(DialogStack& dialogs) override {
    bool changed = draw_choices();
    const ui::Button more{"More", "Shows another twelve.", ui::Icon::dice};
    ui::align_right(ui::button_width(more));
    if (ui::button(more)) {
      choices_.first_seed += places;
      changed = true;
    }
    if (changed) render();
    ui::space(4);
    if (!dialogs.attempt([&] { end_.check(); })) close();
    draw_grid();
  }

  bool draw_choices() {
    const Layer& layer = original_.layers.at(choices_.layer);
    const std::array<Choice, 3> scopes{
        {{"Controls", "Moves only the controls, and keeps the pattern."},
         {"Whole material", "Varies every layer, and the pattern."},
         {layer.group ? "Selected group" : "Selected layer", "Varies only " + layer.name + "."}}};
    const int first = has_controls_ ? 0 : 1;
    int chosen = static_cast<int>(choices_.varied) - first;
    bool changed = ui::segments(std::span(scopes).subspan(first), chosen);
    choices_.varied = static_cast<Varied>(chosen + first);
    const auto label = [](const char* words) {
      ImGui::SameLine(0, ui::px(24));
      ImGui::AlignTextToFramePadding();
      ui::text(words, ui::color::label);
      ImGui::SameLine();
    };
    label("Strength");
    changed |=
        ui::number_input({.name = "strength", .help = "How far they stray.", .width = ui::px(160)}, choices_.strength);
    label("Lock colours");
    return ui::checkbox("lock colors", "Keeps every gradient and colour as it is.", choices_.locks_colors) || changed;
  }

  void render() {
    const ThumbnailOptions options{picture_side, picture_side, LitQuality::draft,
                                   original_.domain == Domain::plane ? swatch_view : LitView(), moment_};
    const auto work = [this, original = original_, choices = choices_, options](WorkerLink& link) {
      // The twelve share the layers that do not vary, and no later ones want those that do.
      link.renderer().pipeline().textures().clear();
      const Catalog& catalog = link.renderer().catalog();
      for (unsigned place = 0; place < places && !link.stopping(); ++place) {
        const Document varied = choices.variation(original, place, catalog);
        if (const std::optional<Image> image = draw_lit_thumbnail(link, drawable(varied, catalog), options))
          link.send([this, varied, pixels = *image] { variants_.at(drawn_++) = {varied, texture_of(pixels)}; });
      }
    };
    drawn_ = 0;
    worker_.start(work, [this](const WorkEnd& end) { end_ = end; });
  }

  void draw_grid() {
    const float gap = ui::px(8);
    const glm::vec2 fits = (ui::available() + gap) / glm::vec2(columns, rows) - gap;
    const float side = std::floor(std::min(fits.x, fits.y));
    const glm::vec2 corner = ui::cursor() + glm::vec2(std::floor(columns * (fits.x - side) / 2), 0);
    for (int i = 0; i < places; ++i) {
      const Variant& variant = variants_[i];
      ImGui::SetCursorScreenPos(corner + (side + gap) * glm::vec2(glm::ivec2(i % columns, i / columns)));
      if (ui::picture_card(std::to_string(i), variant.picture, side) && variant.picture) {
        close([chosen = chosen_, document = variant.document] { chosen(document); });
      }
      if (variant.picture) {
        ui::tooltip("Click to take this one. Undo brings yours back.");
      } else {
        ui::draw_awaited(ui::item_min(), side, activity_at(i));
      }
    }
    draw_progress(corner + glm::vec2(0, rows * (side + gap)), columns * (side + gap) - gap);
  }

  /// The first picture of all waits for the programs.
  const char* activity_at(int place) const { return place != drawn_ ? "" : place == 0 ? "Preparing…" : "Drawing…"; }

  /// Earlier pictures stay until others take their places, so only this shows that More is at work.
  void draw_progress(glm::vec2 low, float width) const {
    if (drawn_ == places) return;
    const glm::vec2 high = low + glm::vec2(width, ui::px(2));
    ui::draw_progress(low, high, (drawn_ + 0.5) / places);
    ui::landmark("progress", low, high);
  }

  Document original_;
  Moment moment_;
  Chosen chosen_;
  bool has_controls_;
  VariationChoices choices_;
  std::array<Variant, places> variants_;
  int drawn_ = 0;  ///< Of those, for the choices as they now are.
  WorkEnd end_;
  Worker worker_;
};

}  // namespace

std::unique_ptr<Dialog> variations_dialog(Rendering& rendering, Document original, size_t layer, Moment moment,
                                          std::function<void(const Document&)> chosen) {
  return std::make_unique<Variations>(rendering, std::move(original), layer, moment, std::move(chosen));
}

}  // namespace cellsmith::editor
