#include "editor/view/stand_in.hpp"

#include <utility>

#include "base/clock.hpp"
#include "base/embedded.hpp"
#include "cellsmith/document/presets.hpp"
#include "document/groups.hpp"
#include "editor/view/picture_textures.hpp"

namespace cellsmith::editor {
namespace {

constexpr int stand_in_side = 311;

/// Through a shorter wait it would only flash by.
constexpr double unnoticed_wait = 0.35;

bool has_pattern(const Layer& layer, const Catalog& catalog) {
  return layer.visible && !layer.group && !catalog.source(layer.noise.source).uniform;
}

/// Empty unless the document equals a preset in all that is drawn, wherever it was read from.
std::string_view thumbnail_of(const Document& document, const Catalog& catalog) {
  for (const std::string& name : preset_names()) {
    // Reading every one would take longer than it saves.
    const bool named = embedded_file("assets/presets/" + name + ".cellsmith").find('"' + document.name + '"') !=
                       std::string_view::npos;
    if (!named || document.name.empty()) continue;
    Document preset = load_preset(name, catalog);
    preset.exported = document.exported;
    if (preset == document) return embedded_file("assets/thumbnails/" + name + ".jpg");
  }
  return {};
}

}  // namespace

void StandIn::drop() {
  thumbnail_ = {};
  candidates_.clear();
  picture_.reset();
}

void StandIn::aim(const Document& document, size_t selected, Moment moment) {
  if (std::exchange(revision_, pipeline_.revision()) == pipeline_.revision() && document == document_) return;
  document_ = document;
  drop();
  try {
    if (alone_) thumbnail_ = thumbnail_of(document, pipeline_.catalog());
    if (thumbnail_.empty()) choose_layers(selected, moment);
  } catch (const std::exception&) {
    // The preview reports the same error.
  }
  for (const Need need : {Need::quickest_layer, Need::selected_layer}) {
    const auto found = candidates_.find(need);
    precompiler_.request(need, found == candidates_.end() ? Programs() : Programs{{found->second.drawing->plan()}});
  }
}

/// The selected layer is the likeliest to have been edited. Until it is compiled, any that is quicker will do.
void StandIn::choose_layers(size_t selected, Moment moment) {
  size_t least = SIZE_MAX;
  const auto consider = [&](size_t layer, Need need) {
    if (layer >= document_.layers.size() || !has_pattern(document_.layers[layer], pipeline_.catalog())) return;
    auto drawing =
        std::make_unique<LayerPicture>(pipeline_, document_, layer, fit_within(document_.size, stand_in_side), moment);
    const size_t work = precompiler_.work_left(drawing->plan());
    if (work >= least) return;
    least = work;
    candidates_[need] = {layer, std::move(drawing)};
  };
  // A group stands for its topmost pattern.
  size_t own = selected;
  while (own < document_.layers.size() && own > first_of(document_, selected) &&
         !has_pattern(document_.layers[own], pipeline_.catalog()))
    --own;
  consider(own, Need::selected_layer);
  for (size_t layer = 0; layer < document_.layers.size() && least > 0; ++layer) consider(layer, Need::quickest_layer);
}

std::optional<Need> StandIn::best_compiled() const {
  std::optional<Need> best;
  for (const auto& [need, candidate] : candidates_) {
    if (precompiler_.remaining(need, need) == 0) best = need;
  }
  return best;
}

bool StandIn::due() const { return shown_from_ && now() >= *shown_from_ && (!thumbnail_.empty() || best_compiled()); }

void StandIn::advance(double deadline) {
  if (!shown_from_) shown_from_ = now() + unnoticed_wait;
  if (!due()) return;
  if (const std::optional<Need> need = best_compiled()) return draw(*need, deadline);
  if (std::shared_ptr<gl::Texture> texture = decode_thumbnail(std::exchange(thumbnail_, {})))
    picture_ = {std::move(texture)};
}

void StandIn::draw(Need need, double deadline) {
  const auto& [layer, drawing] = candidates_.at(need);
  try {
    std::shared_ptr<gl::Texture> texture = drawing->step();
    while (!texture && now() < deadline) texture = drawing->step();
    if (!texture) return;
    picture_ = {std::move(texture), document_.layers[layer].name};
  } catch (const std::exception&) {
    // The preview reports the same error.
  }
  candidates_.erase(candidates_.begin(), candidates_.upper_bound(need));
}

void StandIn::dismiss(bool drawn) {
  drop();
  // The same document may be waited for again, in another view.
  revision_ = -1;
  shown_from_.reset();
  if (drawn) alone_ = false;
}

}  // namespace cellsmith::editor
