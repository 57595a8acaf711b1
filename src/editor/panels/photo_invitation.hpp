#pragma once

#include "editor/panels/reference_pane.hpp"

namespace cellsmith::editor {

/// What stands in the photo's place until there is one.
void draw_photo_invitation(const ReferencePane& pane);

}  // namespace cellsmith::editor
