#include "editor/model/survey_range.hpp"

#include <glm/common.hpp>

#include <cmath>

#include "cellsmith/base/error.hpp"
#include "document/groups.hpp"
#include "document/reads.hpp"

namespace cellsmith::editor {
namespace {

struct SurveyScale {
  double level;      ///< What it reads on level ground.
  double extreme;    ///< And at the most, on stone.
  glm::dvec2 write;  ///< Each range, in shares of the way from the one to the other.
  glm::dvec2 mask;

  glm::dvec2 range(RangeOf owner) const {
    const double per_unit = std::abs(extreme - level) > 0.2 ? 1e2 : 1e4;
    return glm::round(per_unit * (level + (owner == RangeOf::write ? write : mask) * (extreme - level))) / per_unit;
  }
};

SurveyScale scale_of_survey(Read read) {
  switch (read) {
    case Read::slope: return {0, 0.5, {0, 1}, {0.45, 0.7}};
    case Read::facing: return {0.5, 0.85, {-1, 1}, {0.2, 0.4}};
    case Read::curvature: return {0.5, 0.9, {-1, 1}, {0.45, 0.75}};
    default: return {1, 0.4, {1, 0}, {0.4, 0.75}};
  }
}

/// A mask or a write that reads a survey.
struct Surveyor {
  size_t layer;
  size_t write;  ///< How many of the layer's writes come before it.
  RangeOf owner;
  Write reading;
  bool of_layer = false;  ///< It is the layer's own mask.
};

template <class Reader>
bool is_new_survey(const Reader& reader, Read before, RangeOf owner) {
  return surveys(reader.read) && reader.read != before && reader.range == usual_range(reader.read, owner);
}

template <class Reader>
Write reading_of(const Reader& reader) {
  return {.read = reader.read, .radius = reader.radius, .angle = reader.angle};
}

std::optional<Surveyor> new_surveyor(const Layer& before, const Layer& after, size_t index) {
  const auto is_new_mask = [](const std::optional<Mask>& old, const Mask& mask) {
    return is_new_survey(mask, old ? old->read : Read::value, RangeOf::mask);
  };
  if (before.name != after.name || before.writes.size() != after.writes.size()) return std::nullopt;
  if (after.mask && is_new_mask(before.mask, *after.mask))
    return Surveyor{index, 0, RangeOf::mask, reading_of(*after.mask), true};
  for (size_t i = 0; i < after.writes.size(); ++i) {
    const Write& write = after.writes[i];
    if (is_new_survey(write, before.writes[i].read, RangeOf::write))
      return Surveyor{index, i, RangeOf::write, reading_of(write)};
    if (write.mask && is_new_mask(before.writes[i].mask, *write.mask))
      return Surveyor{index, i, RangeOf::mask, reading_of(*write.mask)};
  }
  return std::nullopt;
}

std::optional<Surveyor> new_surveyor(const Document& before, const Document& after) {
  if (before.layers.size() != after.layers.size()) return std::nullopt;
  for (size_t i = 0; i < after.layers.size(); ++i) {
    if (std::optional<Surveyor> found = new_surveyor(before.layers[i], after.layers[i], i)) return found;
  }
  return std::nullopt;
}

/// The document as far as the surveyor, and then what that finds, in the opacity map.
Document probe_for(Document document, const Surveyor& surveyor) {
  Layer& layer = document.layers[surveyor.layer];
  layer.writes.resize(surveyor.write);
  // A group's mask looks at what is under the group.
  if (layer.group) layer.visible = false;
  for (size_t i = surveyor.layer + 1; i < document.layers.size(); ++i) {
    Layer& above = document.layers[i];
    above.visible = lies_in(document, surveyor.layer, i);
    if (!above.group || !above.visible) continue;
    // The groups round it hand their surface up as it is.
    above.group->meet = Meet::over;
    above.mask.reset();
    above.opacity = 1;
  }
  Write write = surveyor.reading;
  write.map = Map::opacity;
  document.layers.push_back({.noise{.source = "flat"}, .writes{write}});
  document.samples = 1;
  return document;
}

}  // namespace

glm::dvec2 usual_range(Read read, RangeOf owner) {
  return surveys(read) ? scale_of_survey(read).range(owner) : Write().range;
}

void fit_new_survey(const Document& before, Document& after, const MeasureMap& measure) {
  const std::optional<Surveyor> surveyor = new_surveyor(before, after);
  if (!surveyor) return;
  SurveyScale scale = scale_of_survey(surveyor->reading.read);
  try {
    scale.extreme =
        measure(probe_for(after, *surveyor), Map::opacity).quantile(scale.extreme > scale.level ? 0.99 : 0.01);
  } catch (const Error&) {
    // The commit or the preview reports the same error.
    return;
  }
  if (std::abs(scale.extreme - scale.level) < 0.002) return;
  Layer& layer = after.layers[surveyor->layer];
  if (surveyor->owner == RangeOf::write) {
    layer.writes[surveyor->write].range = scale.range(RangeOf::write);
  } else if (std::optional<Mask>& mask = surveyor->of_layer ? layer.mask : layer.writes[surveyor->write].mask) {
    mask->range = scale.range(RangeOf::mask);
  }
}

}  // namespace cellsmith::editor
