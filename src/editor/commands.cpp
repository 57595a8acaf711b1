#include "editor/commands.hpp"

#include <GLFW/glfw3.h>

#include <algorithm>

#include "document/edits.hpp"
#include "editor/actions.hpp"
#include "editor/dialogs/dialogs.hpp"
#include "editor/model/clock.hpp"
#include "editor/shader_actions.hpp"

namespace cellsmith::editor {
namespace {

constexpr int ctrl = GLFW_MOD_CONTROL;
constexpr int ctrl_shift = GLFW_MOD_CONTROL | GLFW_MOD_SHIFT;

bool always(App& /*app*/) { return true; }
bool has_layer(App& app) { return app.work.selected_layer() != nullptr; }
bool not_exporting(App& app) { return !app.running_export; }
bool has_layer_above(App& app) { return app.work.selected + 1 < app.work.document.layers.size(); }
bool has_layer_below(App& app) { return app.work.selected > 0; }

size_t above_selected(App& app) { return has_layer(app) ? app.work.selected + 1 : 0; }

void insert_above_selected(App& app, const Layer& layer) {
  const size_t index = above_selected(app);
  insert_layer(app.work.document, index, layer);
  app.select(index);
}

void copy(App& app) {
  glfwSetClipboardString(nullptr, copy_layer(app.work.document, app.work.selected, app.catalog()).c_str());
}

void paste(App& app) {
  const char* text = glfwGetClipboardString(nullptr);
  const size_t index = above_selected(app);
  paste_layers(app.work.document, index, text == nullptr ? "" : text, app.catalog());
  app.select(index);
}

void remove(App& app) {
  app.notify("Deleted " + app.work.selected_layer()->name + ", with any masks and shifts that read it.");
  remove_layer(app.work.document, app.work.selected);
  app.select(std::max<size_t>(app.work.selected, 1) - 1);
}

void move_to(App& app, size_t index) {
  move_layer(app.work.document, app.work.selected, index);
  app.select(index);
}

void add_shader_layer(App& app) {
  browse_for_shader(app, [&app](const Operator& source) { add_layer(app, source); });
}

std::function<void(App&)> copying(ShaderDialect dialect) {
  return [dialect](App& app) { copy_as(app, dialect); };
}

void export_again(App& app) {
  if (app.export_name.empty()) return app.dialogs.push_back(export_dialog(app));
  start_export(app, app.export_name);
}

void offer_recovery(App& app) {
  if (auto dialog = recovery_dialog(app)) return app.dialogs.push_back(std::move(dialog));
  app.notify("There is no unsaved work to recover.");
}

void reset_view(App& app) {
  app.map_view.pan = {0, 0};
  app.map_view.zoom.reset();
  app.lit_view = {
      .shape = app.lit_view.shape, .displacement = app.lit_view.displacement, .repeat = app.lit_view.repeat};
}

void play_or_pause(App& app) {
  app.playback.toggle(now());
  const auto moves = [](const Layer& layer) { return layer.motion.has_value(); };
  if (app.playback.playing() && !app.timed() && std::ranges::none_of(app.work.document.layers, moves)) {
    app.notify("No layer has Motion switched on. It is at the foot of a layer's Noise page.");
  }
}

void about(App& app) {
  app.dialogs.push_back(question_dialog("Cellsmith " CELLSMITH_VERSION,
                                        "Each layer makes one noise. Its Tone page shapes that into a value, and its "
                                        "Writes page puts the value into the colour, "
                                        "the height and the other maps.\n\nRest the pointer on any control to see what "
                                        "it does, and right-click a setting to reset it.",
                                        {{"OK", {}}}));
}

void rescale(App& app, float step) { app.preferences.scale = std::clamp(app.preferences.scale + step, 0.5F, 4.0F); }

}  // namespace

const std::vector<Command>& commands() {
  static const std::vector<Command> all{
      {"File", "New", {GLFW_KEY_N, ctrl}, new_document},
      {"File", "Gallery…", {GLFW_KEY_G, ctrl}, [](App& app) { app.dialogs.push_back(gallery_dialog(app)); }},
      {"File", "Open…", {GLFW_KEY_O, ctrl}, browse_to_open},
      {"File", "Recover unsaved work…", {}, offer_recovery},
      {"File", "Save", {GLFW_KEY_S, ctrl}, [](App& app) { save(app); }, always, true},
      {"File", "Save as…", {GLFW_KEY_S, ctrl_shift}, [](App& app) { save_as(app); }},
      {"File",
       "Export…",
       {GLFW_KEY_E, ctrl},
       [](App& app) { app.dialogs.push_back(export_dialog(app)); },
       not_exporting,
       true},
      {"File", "Export again", {GLFW_KEY_F5}, export_again, not_exporting},
      {"File", "Quit", {GLFW_KEY_Q, ctrl}, quit, always, true},

      {"Edit",
       "Undo",
       {GLFW_KEY_Z, ctrl},
       [](App& app) { app.work.undo(); },
       [](App& app) { return app.work.history().can_undo(); }},
      {"Edit",
       "Redo",
       {GLFW_KEY_Z, ctrl_shift},
       [](App& app) { app.work.redo(); },
       [](App& app) { return app.work.history().can_redo(); }},
      {"Edit",
       "Cut layer",
       {GLFW_KEY_X, ctrl},
       [](App& app) {
         copy(app);
         remove(app);
       },
       has_layer,
       true},
      {"Edit", "Copy layer", {GLFW_KEY_C, ctrl}, copy, has_layer},
      {"Edit", "Paste layer", {GLFW_KEY_V, ctrl}, paste},
      {"Edit",
       "Variations…",
       {GLFW_KEY_R, ctrl},
       [](App& app) { app.dialogs.push_back(variations_dialog(app)); },
       has_layer,
       true},

      {"Layer",
       "Duplicate",
       {GLFW_KEY_D, ctrl},
       [](App& app) { insert_above_selected(app, Layer(*app.work.selected_layer())); },
       has_layer},
      {"Layer",
       "Rename",
       {GLFW_KEY_F2},
       [](App& app) {
         app.tab = Tab::noise;
         app.renaming = true;
       },
       has_layer},
      {"Layer", "Delete", {GLFW_KEY_DELETE}, remove, has_layer},
      {"Layer",
       "Hide or show",
       {GLFW_KEY_H},
       [](App& app) { app.work.selected_layer()->visible ^= true; },
       has_layer,
       true},
      {"Layer", "Solo", {GLFW_KEY_S}, [](App& app) { app.work.solo ^= true; }, has_layer},
      {"Layer",
       "Move up",
       {GLFW_KEY_UP, ctrl},
       [](App& app) { move_to(app, app.work.selected + 1); },
       has_layer_above,
       true},
      {"Layer",
       "Move down",
       {GLFW_KEY_DOWN, ctrl},
       [](App& app) { move_to(app, app.work.selected - 1); },
       has_layer_below},
      {"Layer", "Select above", {GLFW_KEY_UP}, [](App& app) { app.select(app.work.selected + 1); }, has_layer_above},
      {"Layer", "Select below", {GLFW_KEY_DOWN}, [](App& app) { app.select(app.work.selected - 1); }, has_layer_below},

      {"Shader", "New shader…", {GLFW_KEY_N, ctrl_shift}, new_shader},
      {"Shader", "Add a shader file…", {}, add_shader_layer},
      {"Shader", "Show or hide the code", {GLFW_KEY_C}, [](App& app) { app.code.shown ^= true; }},
      {"Shader", "Copy as GLSL 330", {}, copying(ShaderDialect::glsl330), always, true},
      {"Shader", "Copy as GLSL ES 3.00", {}, copying(ShaderDialect::es300)},
      {"Shader", "Copy as GLSL ES 1.00", {}, copying(ShaderDialect::es100)},
      {"Shader", "Copy as Shadertoy", {}, copying(ShaderDialect::shadertoy)},
      {"Shader", "Copy as a web page", {}, copying(ShaderDialect::html)},

      {"View",
       "Switch between 3D and 2D",
       {GLFW_KEY_L},
       [](App& app) { app.shown_map = app.shown_map ? std::nullopt : std::optional(Map::color); }},
      {"View", "Reset the view", {GLFW_KEY_F}, reset_view},
      {"View",
       "Actual pixels",
       {GLFW_KEY_1},
       [](App& app) { app.map_view.zoom = 1; },
       [](App& app) { return app.shown_map.has_value(); }},
      {"View", "Play or pause", {GLFW_KEY_SPACE}, play_or_pause, always, true},
      {"View", "Larger interface", {GLFW_KEY_EQUAL, ctrl}, [](App& app) { rescale(app, 0.125F); }, always, true},
      {"View", "Smaller interface", {GLFW_KEY_MINUS, ctrl}, [](App& app) { rescale(app, -0.125F); }},
      {"View", "Usual interface size", {GLFW_KEY_0, ctrl}, [](App& app) { app.preferences.scale = 1; }},

      {"Help", "About Cellsmith", {}, about}};
  return all;
}

const Command& command(std::string_view name) { return *std::ranges::find(commands(), name, &Command::name); }

void run(App& app, const Command& chosen) {
  if (chosen.enabled(app)) app.attempt([&] { chosen.run(app); });
}

void run_shortcut(App& app, ui::Chord chord) {
  if (chord == ui::Chord{GLFW_KEY_Y, ctrl}) chord = command("Redo").chord;
  const auto found = std::ranges::find(commands(), chord, &Command::chord);
  if (found != commands().end()) run(app, *found);
}

std::string describe(ui::Chord chord) {
  static const std::map<int, std::string> names{{0, ""},
                                                {GLFW_KEY_F2, "F2"},
                                                {GLFW_KEY_F5, "F5"},
                                                {GLFW_KEY_DELETE, "Delete"},
                                                {GLFW_KEY_UP, "Up"},
                                                {GLFW_KEY_DOWN, "Down"},
                                                {GLFW_KEY_SPACE, "Space"}};
  const auto named = names.find(chord.key);
  return std::string((chord.modifiers & GLFW_MOD_CONTROL) != 0 ? "Ctrl+" : "") +
         ((chord.modifiers & GLFW_MOD_SHIFT) != 0 ? "Shift+" : "") +
         (named != names.end() ? named->second : std::string(1, static_cast<char>(chord.key)));
}

void add_layer(App& app, const Operator& source) {
  app.attempt([&] { insert_above_selected(app, new_layer(source, app.work.document)); });
  app.tab = Tab::noise;
}

}  // namespace cellsmith::editor
