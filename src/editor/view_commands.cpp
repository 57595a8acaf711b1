#include "editor/view_commands.hpp"

#include <GLFW/glfw3.h>

#include <algorithm>

#include "document/movement.hpp"
#include "editor/app.hpp"

namespace cellsmith::editor {
namespace {

using Id = CommandId;

void play_or_pause(Playback& playback, const Document& document, const Catalog& catalog, Notice& notice) {
  playback.toggle(now());
  if (playback.playing() && !may_move(document, catalog))
    notice.show("Nothing moves. Motion is at the foot of a layer's Noise page.");
}

std::vector<Command> domain_commands(View& view, const Document& document) {
  const auto toggle_solid = [&] {
    const bool solid = style_for(document, view.lit_view.style) == VolumeStyle::solid;
    view.lit_view.style = solid ? VolumeStyle::cloud : VolumeStyle::solid;
    view.map.reset();
  };
  const auto toggle_sky = [&view] {
    view.look_from_inside(!view.lit_view.from_inside);
    view.map.reset();
  };
  const auto stepping = [&](int step) {
    return [&, step] { view.show_slice(document, view.slicing.axis, view.slicing.index(document) + step); };
  };
  const auto cutting = [&](Axis axis) {
    return [&, axis] { view.show_slice(document, axis, Slicing{axis, view.slicing.depth}.index(document)); };
  };
  return {only_in(Domain::volume, {Id::toggle_solid, "Switch between cloud and solid", {GLFW_KEY_V}, toggle_solid}),
          only_in(Domain::sphere, {Id::toggle_sky, "Switch between globe and sky", {GLFW_KEY_V}, toggle_sky}),
          only_in(Domain::volume, {Id::previous_slice, "Previous slice", {GLFW_KEY_COMMA}, stepping(-1)}),
          only_in(Domain::volume, {Id::next_slice, "Next slice", {GLFW_KEY_PERIOD}, stepping(1)}),
          only_in(Domain::volume, {Id::slice_across_x, "Slices along X", {GLFW_KEY_X}, cutting(Axis::x)}),
          only_in(Domain::volume, {Id::slice_across_y, "Slices along Y", {GLFW_KEY_Y}, cutting(Axis::y)}),
          only_in(Domain::volume, {Id::slice_across_z, "Slices along Z", {GLFW_KEY_Z}, cutting(Axis::z)})};
}

}  // namespace

Menu view_menu(App& app) {
  View& view = app.view;
  float& scale = app.preferences.scale;
  const auto toggle_lit = [&view] { view.map = view.map ? std::nullopt : std::optional(view.usual_map()); };
  const auto reset = [&app] {
    app.view.reset();
    if (app.reference.opened) app.reference.opened->view = {};
  };
  const auto shows_map = [&view] { return view.map.has_value(); };
  const auto play = [&app] {
    play_or_pause(app.view.playback, app.open.document, app.rendering.catalog(), app.notice);
  };
  const auto rescaling = [&scale](float step) {
    return [&scale, step] { scale = std::clamp(scale + step, 0.5F, 4.0F); };
  };
  return {"View",
          {{{Id::toggle_lit, "Switch between 3D and 2D", {GLFW_KEY_L}, toggle_lit},
            {Id::reset_view, "Reset the view", {GLFW_KEY_F}, reset},
            {Id::actual_pixels, "Actual pixels", {GLFW_KEY_1}, [&view] { view.map_view.zoom = 1; }, shows_map}},
           domain_commands(view, app.open.document),
           {{Id::tint_mask, "Show or hide the mask", {GLFW_KEY_M}, [&app] { app.open.masks.tinted ^= true; }},
            {Id::flag_colors, "Flag implausible colours", {GLFW_KEY_P}, [&view] { view.flags_colors ^= true; }}},
           {{Id::choose_environment, "Light by a panorama…", {}, [&app] { app.stage.browse_for_environment(); }},
            only_in(Domain::plane, {Id::choose_mesh, "Show on a mesh…", {}, [&app] { app.stage.browse_for_mesh(); }})},
           {{Id::play_or_pause, "Play or pause", {GLFW_KEY_SPACE}, play}},
           {{Id::larger_interface, "Larger interface", {GLFW_KEY_EQUAL, GLFW_MOD_CONTROL}, rescaling(0.125F)},
            {Id::smaller_interface, "Smaller interface", {GLFW_KEY_MINUS, GLFW_MOD_CONTROL}, rescaling(-0.125F)},
            {Id::usual_interface, "Usual interface size", {GLFW_KEY_0, GLFW_MOD_CONTROL}, [&scale] { scale = 1; }}}}};
}

}  // namespace cellsmith::editor
