#include "editor/command_table.hpp"

#include <GLFW/glfw3.h>

#include "document/clipboard.hpp"
#include "document/edits.hpp"
#include "editor/app.hpp"
#include "editor/code_commands.hpp"
#include "editor/dialogs/shader_prefix.hpp"
#include "editor/dialogs/variations.hpp"
#include "editor/help_commands.hpp"
#include "editor/layer_commands.hpp"
#include "editor/model/paused_shaders.hpp"
#include "editor/photo_commands.hpp"
#include "editor/system/file_dialog.hpp"
#include "editor/view_commands.hpp"

namespace cellsmith::editor {
namespace {

using Id = CommandId;

constexpr int ctrl = GLFW_MOD_CONTROL;
constexpr int ctrl_shift = GLFW_MOD_CONTROL | GLFW_MOD_SHIFT;

Menu file_menu(App& app) {
  const auto show_color = [&app] {
    app.view.map = Map::color;
    app.inspector.page = Page::noise;
  };
  const auto starting = [&app](Domain domain) {
    return [&app, domain] {
      const auto show_lit = [&app] {
        app.view.map.reset();
        app.inspector.page = Page::noise;
      };
      app.documents.start_new(show_lit, domain);
    };
  };
  const auto recover = [&app] {
    if (!app.documents.offer_recovery()) app.notice.show("There is no unsaved work to recover.");
  };
  const auto idle = [&app] { return !app.exports.running(); };
  bool& own_browser = app.preferences.own_file_browser;
  return {"File",
          {{{Id::new_document, "New", {GLFW_KEY_N, ctrl}, [&app, show_color] { app.documents.start_new(show_color); }},
            {Id::new_volume, "New volume", {}, starting(Domain::volume)},
            {Id::new_sphere, "New sphere", {}, starting(Domain::sphere)},
            {Id::gallery, "Gallery…", {GLFW_KEY_G, ctrl}, [&app] { app.gallery.browse(GalleryUse::open); }},
            {Id::open, "Open…", {GLFW_KEY_O, ctrl}, [&app] { app.documents.browse_to_open(); }},
            {Id::recover, "Recover unsaved work…", {}, recover}},
           {{Id::save, "Save", {GLFW_KEY_S, ctrl}, [&app] { app.documents.save(); }},
            {Id::save_as, "Save as…", {GLFW_KEY_S, ctrl_shift}, [&app] { app.documents.save_as(); }},
            {Id::save_to_library, "Save to your library…", {}, [&app] { app.gallery.save_document(); }},
            {Id::gather, "Gather into a folder…", {}, [&app] { app.sources.gather(); }}},
           {{Id::export_files, "Export…", {GLFW_KEY_E, ctrl}, [&app] { app.exports.open_dialog(); }, idle},
            {Id::export_again, "Export again", {GLFW_KEY_F5}, [&app] { app.exports.again(); }, idle}},
           std::vector{Command{Id::toggle_own_browser,
                               "Use Cellsmith's own file browser",
                               {},
                               [&own_browser] { own_browser ^= true; },
                               [] { return system_has_file_dialogs; },
                               &own_browser}},
           {{Id::quit, "Quit", {GLFW_KEY_Q, ctrl}, [&app] { app.quit(); }}}}};
}

void offer_variations(OpenDocument& open, Rendering& rendering, const View& view, DialogStack& dialogs) {
  refuse_while_paused(open, "no variations can be drawn");
  dialogs.open(variations_dialog(rendering, open.document, open.selected,
                                 view.moment(open.document, rendering.catalog()),
                                 [&open](const Document& chosen) { open.document = chosen; }));
}

std::vector<Command> point_commands(OpenDocument& open, const Rendering& rendering) {
  const auto has_points = [&] { return has_free_points(open.document, open.selected, rendering.catalog()); };
  const auto layer = [&] { return PointLayer(open.document, open.selected, rendering.catalog()); };
  const auto edited = [=] { return has_points() && layer().edits() != PointEdits(); };
  const auto any_left = [=] { return has_points() && layer().count() > 0; };
  const auto toggle = [&] { open.point_tool.toggle(); };
  const auto reset = [layer] { layer().edits() = {}; };
  const auto remove_all = [layer] { layer().remove_all(); };
  return {only_in(Domain::plane, {Id::edit_points, "Edit points by hand", {GLFW_KEY_E}, toggle, has_points}),
          only_in(Domain::plane, {Id::reset_points, "Reset edits to points", {}, reset, edited}),
          only_in(Domain::plane, {Id::remove_all_points, "Remove all points", {}, remove_all, any_left})};
}

Menu edit_menu(App& app) {
  OpenDocument& open = app.open;
  const auto can_undo = [&open] { return open.history().can_undo(); };
  const auto can_redo = [&open] { return open.history().can_redo(); };
  const auto has_layer = [&open] { return open.selected_layer() != nullptr; };
  const auto copy = [&app] {
    glfwSetClipboardString(nullptr,
                           copy_layers(app.open.document, app.open.selection(), app.rendering.catalog()).c_str());
  };
  const auto cut = [&app] { glfwSetClipboardString(nullptr, app.layers.cut().c_str()); };
  const auto paste = [&app] {
    const char* text = glfwGetClipboardString(nullptr);
    app.layers.paste(text == nullptr ? "" : text);
  };
  const auto vary = [&app] { offer_variations(app.open, app.rendering, app.view, app.dialogs); };
  const auto reset_controls = [&app] { app.opened.reset_controls(app.open.document, app.rendering.catalog()); };
  const auto controls_moved = [&app] { return app.opened.controls_moved(app.open.document); };
  return {"Edit",
          {{{Id::undo, "Undo", {GLFW_KEY_Z, ctrl}, [&open] { open.undo(); }, can_undo},
            {Id::redo, "Redo", {GLFW_KEY_Z, ctrl_shift}, [&open] { open.redo(); }, can_redo}},
           {{Id::cut_layer, "Cut layers", {GLFW_KEY_X, ctrl}, cut, has_layer},
            {Id::copy_layer, "Copy layers", {GLFW_KEY_C, ctrl}, copy, has_layer},
            {Id::paste_layer, "Paste layers", {GLFW_KEY_V, ctrl}, paste}},
           find_commands(app),
           {{Id::variations, "Variations…", {GLFW_KEY_R, ctrl}, vary, has_layer},
            {Id::reset_controls, "Reset all controls", {}, reset_controls, controls_moved}},
           point_commands(open, app.rendering)}};
}

Menu shader_menu(App& app) {
  const auto new_shader = [&app] { app.sources.new_shader([&app] { app.view.map = Map::color; }); };
  const auto copying = [&app](ShaderDialect dialect) { return [&app, dialect] { app.copying.copy_as(dialect); }; };
  const auto choose_prefix = [&app] {
    app.dialogs.open(
        prefix_dialog(app.code.copy_prefix, [&app](const std::string& chosen) { app.code.copy_prefix = chosen; }));
  };
  return {"Shader",
          {{{Id::new_shader, "New shader…", {GLFW_KEY_N, ctrl_shift}, new_shader},
            {Id::add_shader_file, "Add a shader file…", {}, [&app] { app.sources.add_shader_file(); }},
            {Id::toggle_code, "Show or hide the code", {GLFW_KEY_C}, [&app] { app.code.shown ^= true; }}},
           fault_commands(app),
           {{Id::copy_as_glsl330, "Copy as GLSL 330", {}, copying(ShaderDialect::glsl330)},
            {Id::copy_as_es300, "Copy as GLSL ES 3.00", {}, copying(ShaderDialect::es300)},
            {Id::copy_as_es100, "Copy as GLSL ES 1.00", {}, copying(ShaderDialect::es100)},
            {Id::copy_as_shadertoy, "Copy as Shadertoy", {}, copying(ShaderDialect::shadertoy)},
            {Id::copy_as_web_page, "Copy as a web page", {}, copying(ShaderDialect::html)},
            {Id::copy_as_godot, "Copy as a Godot shader", {}, copying(ShaderDialect::godot)},
            {Id::copy_as_hlsl, "Copy as HLSL for Unity or Unreal", {}, copying(ShaderDialect::hlsl)},
            {Id::toggle_control_uniforms,
             "Copy controls as uniforms",
             {},
             [&app] { app.code.copies_controls ^= true; },
             [&app] { return !app.open.document.controls.empty(); },
             &app.code.copies_controls},
            {Id::choose_copy_prefix, "Prefix for copied shaders…", {}, choose_prefix}}}};
}

}  // namespace

std::vector<Menu> command_table(App& app) {
  return {file_menu(app),  edit_menu(app), layer_menu(app), shader_menu(app),
          photo_menu(app), view_menu(app), help_menu(app)};
}

}  // namespace cellsmith::editor
