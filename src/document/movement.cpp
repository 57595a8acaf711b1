#include "document/movement.hpp"

#include <glm/common.hpp>

#include <algorithm>

#include "document/noises.hpp"

namespace cellsmith {
namespace {

bool tone_may_move(const Tone& tone, const Catalog& catalog) {
  return std::ranges::any_of(tone, [&](const ToneStep& step) {
    if (step.type != "sine") return catalog.tone(step.type).timed;
    // Its waves stand still unless they are told to advance.
    const auto advance = step.params.find("advance");
    return advance != step.params.end() && advance->second != Value(0);
  });
}

bool layer_may_move(const Layer& layer, const Catalog& catalog) {
  return layer.motion || reads_clock(layer, catalog) || tone_may_move(layer.tone, catalog) ||
         std::ranges::any_of(layer.filters, [&](const Filter& filter) { return catalog.filter(filter.type).timed; }) ||
         std::ranges::any_of(layer.writes, [&](const Write& write) { return tone_may_move(write.tone, catalog); });
}

}  // namespace

bool may_move(const Document& document, const Catalog& catalog) {
  return std::ranges::any_of(simplified(document).layers,
                             [&](const Layer& layer) { return layer_may_move(layer, catalog); });
}

bool has_feedback(const Document& document, const Catalog& catalog) {
  return std::ranges::any_of(document.layers, [&](const Layer& layer) {
    return std::ranges::any_of(noises_of(layer),
                               [&](const Noise* noise) { return catalog.source(noise->source).feedback; });
  });
}

glm::dvec3 scroll_at(const Layer& layer, double phase) {
  const Motion motion = layer.motion.value_or(Motion());
  return glm::fract(glm::dvec3(motion.scroll, motion.scroll_z) * phase);
}

}  // namespace cellsmith
