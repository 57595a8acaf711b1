#pragma once

#include "cellsmith/document/document.hpp"
#include "editor/model/value_spread.hpp"

/// Another source or choice gives other values: F3 reaches 1.5 where F1 stops at 1. So that the picture is neither
/// clipped nor dim, the layer's range follows. The values are measured, which serves a user's source as well as ours.
namespace cellsmith::editor {

/// The one layer whose source, choices, switches or kind of fractal an edit changed, if it left its range alone.
std::optional<size_t> reshaped_layer(const Document& before, const Document& after, const Catalog& catalog);

/// The range that shows all the values: 0 to 1 where that fits them, and otherwise round numbers about them.
Interval natural_range(const ValueSpread& values);

/// The range that does to `after` what `range` did to `before`. One that showed everything still does, one that cut
/// off a share cuts off as much, and one that still suits is left as it is.
glm::dvec2 followed_range(glm::dvec2 range, const ValueSpread& before, const ValueSpread& after);

/// Measures the raw values of a document's layer. Throws Error.
using MeasureLayer = std::function<ValueSpread(const Document&, size_t layer)>;

/// Makes the range of the reshaped layer follow, if there is one and both its states can be drawn.
void follow_range(const Document& before, Document& after, const Catalog& catalog, const MeasureLayer& measure);

}  // namespace cellsmith::editor
