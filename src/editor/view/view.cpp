#include "editor/view/view.hpp"

#include <algorithm>
#include <utility>

#include "document/domains.hpp"
#include "document/movement.hpp"
#include "document/solo.hpp"
#include "editor/model/paused_shaders.hpp"

namespace cellsmith::editor {

int Slicing::index(const Document& document) const {
  return std::min(static_cast<int>(depth * count(document)), count(document) - 1);
}

void View::reset() {
  map_view.pan = {0, 0};
  map_view.zoom.reset();
  lit_view.orbit = LitView().orbit;
  lit_view.light = LitView().light;
  lit_view.zoom = LitView().zoom;
}

void View::start_over(Domain of_document) {
  if (std::exchange(domain, of_document) != of_document || lit_view.from_inside) reset();
  lit_view = {lit_view.shape,        lit_view.orbit,  lit_view.light,   lit_view.zoom,
              lit_view.displacement, lit_view.repeat, lit_view.lighting};
  map_view.repeats_down = domain != Domain::sphere;
  slicing = {};
  if (map && !belongs(*map, domain)) map = usual_map();
}

void View::show_slice(const Document& document, Axis axis, int index) {
  slicing.axis = axis;
  const int count = slicing.count(document);
  slicing.depth = ((index + count) % count + 0.5) / count;
  if (!map) map = usual_map();
}

void View::look_from_inside(bool inside) {
  lit_view.from_inside = inside;
  lit_view.orbit = LitView().orbit;
  lit_view.zoom = LitView().zoom;
}

Section View::section(const Document& document) const {
  if (document.domain != Domain::volume) return {};
  return {slicing.axis, (slicing.index(document) + 0.5) / slicing.count(document)};
}

Moment View::moment(const Document& document, const Catalog& catalog) const {
  return {playback.phase(), (reads_clock(document, catalog) ? playback.laps() : playback.phase()) * document.loop};
}

Scene View::scene(const OpenDocument& open, const Catalog& catalog) const {
  // A still picture is not drawn again as the playhead moves.
  Scene result{running_part(open, open.solo ? soloed(open.document, open.selection()) : open.document, catalog),
               may_move(open.document, catalog) ? moment(open.document, catalog) : Moment(), map};
  // Nor is any when it is exported.
  result.document.exported.reset();
  if (map) {
    result.moment.section = section(open.document);
    // The view may have yet to hear of another domain.
    result.map = belongs(*map, open.document.domain) ? *map : Map::height;
  } else {
    result.view = lit_view;
    result.stage = stage;
    result.viewport = glm::max(glm::ivec2(viewport.size), 1);
  }
  result.marking.implausible = flags_colors;
  if (open.selected >= open.document.layers.size()) return result;
  // Solo does not change what a mask reads.
  if (const std::optional<MaskWatch::Slot> slot = open.masks.tinted_in(open.document.layers[open.selected])) {
    Document whole = running_part(open, open.document, catalog);
    if (MaskWatch::has_mask(whole.layers[open.selected], *slot))
      result.marking.mask = {std::move(whole), {open.selected, *slot}};
  }
  return result;
}

}  // namespace cellsmith::editor
