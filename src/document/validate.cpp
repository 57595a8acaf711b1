#include "cellsmith/document/validate.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "base/words.hpp"
#include "cellsmith/document/fields.hpp"
#include "cellsmith/document/limits.hpp"
#include "document/circles.hpp"
#include "document/controls.hpp"
#include "document/domains.hpp"
#include "document/export_fields.hpp"
#include "document/free_points.hpp"
#include "document/groups.hpp"
#include "document/links.hpp"
#include "document/noises.hpp"
#include "document/place.hpp"

namespace cellsmith {
namespace {

void check_value(const Parameter& parameter, const Value& value, const Place& owner) {
  if (const auto objection = parameter.objection(value)) (owner / parameter.key).refuse(*objection);
}

template <class Owner>
void check_fields(const Owner& owner, const Place& place) {
  for (const Field<Owner>& field : fields<Owner>()) check_value(field.parameter, field.get(owner), place);
}

/// Keys that the operator lacks are let be, so that a document outlives an edit to a shader.
void check_settings(const Operator& described, const Settings& settings, const Place& place) {
  for (const Parameter& parameter : described.parameters) {
    const auto found = settings.find(parameter.key);
    if (found == settings.end()) continue;
    if (found->second.index() != parameter.initial.index())
      (place / parameter.key).refuse("the value has the wrong type");
    check_value(parameter, found->second, place);
  }
}

void check_count(size_t count, size_t limit, std::string_view things, const Place& place) {
  if (count > limit) place.refuse(fmt::format("there are {} {}, and the limit is {}", count, things, limit));
}

void check_gradient(const Gradient& gradient, const Place& place) {
  const Place stops = place / "stops";
  if (gradient.stops.empty()) stops.refuse("a gradient needs at least one stop");
  check_count(gradient.stops.size(), limits::gradient_stops, "stops", stops);
  for (size_t i = 0; i < gradient.stops.size(); ++i) {
    if (const auto objection = Parameter{}.objection(gradient.stops[i].position)) (stops / i).refuse(*objection);
  }
  if (!std::ranges::is_sorted(gradient.stops, {}, &Stop::position)) stops.refuse("the stops are out of order");
}

class LayerCheck {
 public:
  LayerCheck(const Document& document, size_t index, const Catalog& catalog)
      : document_(document), index_(index), layer_(document.layers[index]), catalog_(catalog) {}

  void run(const Place& place) const {
    check_fields(layer_, place);
    for (const Field<Layer>& field : fields<Layer>())
      check_belongs(field.parameter, field.get(layer_), document_.domain, place);
    if (layer_.group) check_fields(*layer_.group, place);
    check_noise(layer_.noise, place);
    if (layer_.warp) {
      check_fields(*layer_.warp, place / "warp");
      check_noise(layer_.warp->noise, place / "warp");
    }
    if (layer_.motion) check_fields(*layer_.motion, place / "motion");
    check_filters(place / "filters");
    check_filters_belong(layer_, document_.domain, place);
    check_tone(layer_.tone, place / "tone");
    if (layer_.mask) check_mask(*layer_.mask, place / "mask");
    check_count(layer_.writes.size(), limits::writes, "writes", place / "writes");
    for (size_t i = 0; i < layer_.writes.size(); ++i) check_write(layer_.writes[i], place / "writes" / i);
    for_each_link(
        layer_, [this](const std::string& name, const Link& link) { check_link(name, link); }, place);
    check_shift(place / "shift_by");
    if (!layer_.inside.empty() && !layer_.at.empty())
      (place / "at").refuse("a layer takes \"inside\" or \"at\", and not both");
  }

 private:
  void check_noise(const Noise& noise, const Place& place) const {
    check_fields(noise, place);
    if (noise.fractal) check_fields(*noise.fractal, place / "fractal");
    for (const double count : {noise.cells.across, noise.cells.down.value_or(1), noise.cells.deep.value_or(1)}) {
      if (document_.tile && document_.domain != Domain::sphere && count != std::round(count)) {
        (place / "cells")
            .refuse(fmt::format("{} cells cannot tile; use a whole number, or set \"tile\" to false", count));
      }
    }
    if (noise.cells.deep && document_.domain != Domain::volume)
      (place / "cells").refuse("only a volume takes three counts, and this layer is in a " + name_of(document_.domain));
    check_point_edits(noise.points, place / "points");
    // The rest of a user's source is known only from its file.
    if (names_user_file(noise.source)) return;
    const Operator& source = (place / "source").blame([&]() -> auto& { return catalog_.source(noise.source); });
    check_settings(source, noise.params, place / "params");
    check_belongs(source, document_.domain, place);
    for (const Parameter& parameter : source.parameters)
      check_belongs(parameter, parameter.value_in(noise.params), document_.domain, place / "params");
    (place / "cells").blame([&] {
      check_rows(cell_counts(document_, layer_, noise, catalog_));
      if (document_.domain == Domain::volume) check_rows({0, cells_deep(document_, layer_, noise)});
    });
    if (source.free_points)
      check_free_point_count(free_point_count(document_, layer_, noise, catalog_), place / "cells");
  }

  void check_tone(const Tone& tone, const Place& place) const {
    check_count(tone.size(), limits::tone_steps, "tone steps", place);
    for (size_t i = 0; i < tone.size(); ++i) {
      const Operator& type = (place / i).blame([&]() -> auto& { return catalog_.tone(tone[i].type); });
      check_settings(type, tone[i].params, place / i);
    }
  }

  void check_filters(const Place& place) const {
    check_count(layer_.filters.size(), limits::filters, "filters", place);
    for (size_t i = 0; i < layer_.filters.size(); ++i) {
      const Filter& filter = layer_.filters[i];
      check_settings((place / i).blame([&]() -> auto& { return catalog_.filter(filter.type); }), filter.params,
                     place / i);
    }
  }

  void check_write(const Write& write, const Place& place) const {
    if (written_map(write.map) != write.map) (place / "map").refuse("that map is derived from the height");
    check_fields(write, place);
    check_belongs(write.read, document_.domain, place);
    check_tone(write.tone, place / "tone");
    if (write.read == Read::rgb && !is_color(write.map))
      (place / "read").refuse("only color and emission can read rgb");
    if (write.gradient && !is_color(write.map))
      (place / "gradient").refuse("only color and emission take a gradient; use \"levels\"");
    if (write.gradient && is_color(write.read))
      (place / "gradient").refuse("a write that reads a colour has its colours already");
    if (write.gradient) check_gradient(*write.gradient, place / "gradient");
    if (write.mask) check_mask(*write.mask, place / "mask");
  }

  void check_mask(const Mask& mask, const Place& place) const {
    if (mask.read == Read::rgb) (place / "read").refuse("a mask cannot read rgb");
    check_fields(mask, place);
    check_belongs(mask.read, document_.domain, place);
  }

  void check_link(const std::string& name, const Link& link) const {
    const size_t matches = layers_called(document_, name, index_).size();
    if (!link.used || matches == 1) return;
    std::vector<std::string> names;
    for (const Layer& layer : document_.layers) {
      if (!layer.group) names.push_back(layer.name);
    }
    if (matches == 0 && find_layer(document_, name)) {
      link.place.refuse(fmt::format("layer {} is {} {}, a group, which has no value to read; name a layer in it",
                                    in_quotes(layer_.name), link.verb, in_quotes(name)));
    }
    const std::string fault = matches == 0
                                  ? unknown_word("layer", name, names)
                                  : fmt::format("name {}, which {} layers have; rename one", in_quotes(name), matches);
    link.place.refuse(fmt::format("layer {} is {} the {}", in_quotes(layer_.name), link.verb, fault));
  }

  void check_shift(const Place& place) const {
    if (layer_.shift_by.empty()) return;
    const std::optional<size_t> other = linked_layer(document_, layer_.shift_by, index_);
    if (!other || document_.layers[*other].shift_by.empty()) return;
    place.refuse(fmt::format("layer {} cannot be shifted by {}, which is shifted itself", in_quotes(layer_.name),
                             in_quotes(layer_.shift_by)));
  }

  const Document& document_;
  size_t index_;
  const Layer& layer_;
  const Catalog& catalog_;
};

}  // namespace

void validate(const Document& document, const Catalog& catalog) {
  const Place top;
  check_fields(document, top);
  if (document.domain == Domain::volume && std::max(document.size.x, document.size.y) > limits::volume_side)
    (top / "size").refuse(fmt::format("a volume has up to {} voxels a side", limits::volume_side));
  check_fields(document.material, top / "material");
  check_controls(document);
  if (document.exported) check_export_setup(*document.exported, top / "export");
  if (const std::optional<Fault> fault = nesting_fault(document)) fault->place.refuse(fault->cause);
  if (document.layers.size() > limits::layers) {
    place_of(document, limits::layers)
        .refuse(fmt::format("layer {} is past the limit of {} layers", in_quotes(document.layers[limits::layers].name),
                            limits::layers));
  }
  for (size_t i = 0; i < document.layers.size(); ++i) LayerCheck(document, i, catalog).run(place_of(document, i));
  if (const std::optional<Fault> circle = circle_in(document)) circle->place.refuse(circle->cause);
}

}  // namespace cellsmith
