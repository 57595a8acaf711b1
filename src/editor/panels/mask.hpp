#pragma once

#include "editor/model/open_document.hpp"

namespace cellsmith::editor {

/// The selected layer's own mask must not form a circle, and that of one of its writes cannot.
enum class MaskOf { layer, write };

void draw_mask(const OpenDocument& open, Mask& mask, MaskOf owner);

/// A mask that is valid there.
Mask fresh_mask(const OpenDocument& open, MaskOf owner);

}  // namespace cellsmith::editor
