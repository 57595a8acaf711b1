#pragma once

namespace cellsmith::editor {

struct App;

/// Lays out the panels in the window, and gives each what it uses.
void draw_layout(App& app);

}  // namespace cellsmith::editor
