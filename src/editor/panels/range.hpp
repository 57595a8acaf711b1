#pragma once

#include "cellsmith/document/document.hpp"
#include "editor/model/value_spread.hpp"

namespace cellsmith::editor {

void draw_range(Layer& layer, const std::optional<Histogram>& histogram);

}  // namespace cellsmith::editor
