#pragma once

#include "editor/app.hpp"
#include "editor/ui/icons.hpp"

/// Each draws into the ImGui window that is current, and fills it.
namespace cellsmith::editor {

/// Lays out all the others.
void draw_layout(App& app);

void draw_menu_bar(App& app);
void draw_layer_list(App& app);
void draw_view_bar(App& app);
void draw_viewport(App& app);
void draw_code(App& app);
void draw_inspector(App& app);
void draw_timeline(App& app);
void draw_status_line(App& app);

/// Parts of the viewport and of the inspector.
void draw_banners(App& app);
void draw_overlays(App& app);
void draw_layer_noise(App& app, Layer& layer);
void draw_source(App& app, Noise& noise);
void draw_range(App& app, Layer& layer);
void draw_writes(App& app, Layer& layer);
void draw_tone(const Catalog& catalog, Tone& tone);

/// `of_layer` is for the selected layer's own mask, which must not form a circle.
void draw_mask(App& app, Mask& mask, bool of_layer);

/// A mask that is valid for the selected layer, or for one of its writes.
Mask fresh_mask(const App& app, bool of_layer);

/// The names and help of sources or tone steps, for a list to pick from.
std::vector<Choice> choices_of(const std::vector<Operator>& operators);

/// A button with an icon that runs the command of that name.
void command_button(App& app, std::string_view name, ui::Icon icon);

}  // namespace cellsmith::editor
