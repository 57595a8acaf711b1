#pragma once

#include "editor/actions/match_actions.hpp"
#include "editor/actions/reference_actions.hpp"
#include "editor/commands.hpp"
#include "editor/model/panel_state.hpp"

namespace cellsmith::editor {

/// What the parts of the reference pane work on.
struct ReferencePane {
  Reference& reference;
  ReferenceActions& actions;
  MatchActions& matches;
  const Commands& commands;
  const OpenDocument& open;
  const Catalog& catalog;
};

/// Answers what the inspector has asked of the pane in this frame. Call it after that, and before the rest.
void settle_reference(const ReferencePane& pane, InspectorState& inspector);

void draw_reference_bar(const ReferencePane& pane, const ReferencePhoto& photo);

/// Whole photo, Box and, if allowed, Line.
void draw_region_choice(PhotoRegion& region, bool with_line);

/// Ends a tray's first row.
void draw_tray_closer(Reference& reference);

}  // namespace cellsmith::editor
