#pragma once

#include <functional>

#include "cellsmith/document/document.hpp"
#include "editor/model/value_spread.hpp"

/// The slope of leather stays under 0.1, where that of rock passes 0.6. So that a survey shows something as soon as it
/// is picked, its range is fitted to what it finds.
namespace cellsmith::editor {

/// A write shows all that the surface does. A mask opens on what is mostly looked for: cliffs, ledges, edges and
/// hollows.
enum class RangeOf { write, mask };

/// What a read starts with before anything is measured. For a survey it suits stone.
glm::dvec2 usual_range(Read read, RangeOf owner);

/// Measures a map of a document. Throws Error.
using MeasureMap = std::function<ValueSpread(const Document&, Map)>;

/// If an edit gave a write or a mask another survey to read, at its usual range, fits that range. It leaves it where
/// the ground is level or cannot be drawn.
void fit_new_survey(const Document& before, Document& after, const MeasureMap& measure);

}  // namespace cellsmith::editor
