#pragma once

#include "editor/model/value_spread.hpp"
#include "render/pass_runner.hpp"

/// Small drawings that tell how values are spread. Each call throws Error.
namespace cellsmith::editor {

/// For a layer's raw values, and for a written map of one channel.
Plan plan_layer_samples(const Document& document, size_t layer, const Catalog& catalog);
Plan plan_map_samples(Document document, Map map, const Catalog& catalog);

/// Draws such a plan.
ValueSpread spread_drawn_by(PassRunner& runner, int channel = 0);

/// Both in one call.
ValueSpread measure_layer(Pipeline& pipeline, const Document& document, size_t layer);
ValueSpread measure_map(Pipeline& pipeline, const Document& document, Map map);

}  // namespace cellsmith::editor
