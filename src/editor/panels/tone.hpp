#pragma once

#include "cellsmith/document/document.hpp"

namespace cellsmith::editor {

void draw_tone(const Catalog& catalog, Tone& tone);

}  // namespace cellsmith::editor
