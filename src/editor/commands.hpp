#pragma once

#include <functional>
#include <optional>
#include <string_view>
#include <utility>
#include <vector>

#include "cellsmith/document/domain.hpp"
#include "editor/ui/chord.hpp"

namespace cellsmith::editor {

enum class CommandId {
  new_document,
  new_volume,
  new_sphere,
  gallery,
  open,
  recover,
  save,
  save_as,
  gather,
  export_files,
  export_again,
  toggle_own_browser,
  quit,

  undo,
  redo,
  cut_layer,
  copy_layer,
  paste_layer,
  find_in_code,
  replace_in_code,
  find_next,
  find_previous,
  variations,
  reset_controls,
  edit_points,
  reset_points,
  remove_all_points,

  add_image_file,
  duplicate_layer,
  rename_layer,
  delete_layer,
  toggle_visible,
  toggle_solo,
  move_up,
  move_down,
  select_above,
  select_below,
  extend_above,
  extend_below,
  select_all,
  group_layers,
  ungroup_layers,
  collapse_group,
  expand_group,
  add_layer,
  add_as_group,
  save_layers_to_library,
  save_to_library,

  new_shader,
  add_shader_file,
  next_error,
  previous_error,
  run_shaders,
  toggle_code,
  copy_as_glsl330,
  copy_as_es300,
  copy_as_es100,
  copy_as_shadertoy,
  copy_as_web_page,
  copy_as_godot,
  copy_as_hlsl,
  toggle_control_uniforms,
  choose_copy_prefix,

  toggle_reference,
  open_photo,
  close_photo,
  toggle_wipe,
  photo_gradient,
  show_match,
  match_library,
  fit_to_photo,
  stop_match,

  toggle_lit,
  reset_view,
  actual_pixels,
  toggle_solid,
  toggle_sky,
  previous_slice,
  next_slice,
  slice_across_x,
  slice_across_y,
  slice_across_z,
  tint_mask,
  flag_colors,
  choose_environment,
  choose_mesh,
  play_or_pause,
  larger_interface,
  smaller_interface,
  usual_interface,

  manual,
  search,
  keyboard_help,
  graphics_report,
  about
};

/// Something that a menu, a button and a key can all do.
struct Command {
  CommandId id;
  std::string_view label;
  ui::Chord chord;
  std::function<void()> action;
  std::function<bool()> enabled = [] { return true; };
  const bool* checked = nullptr;  ///< The switch that it throws, if its menu item is to show that.
  std::optional<Domain> domain;   ///< The only one in which it is offered.
  std::string_view tags;          ///< Further words that the search finds it by.
};

inline Command only_in(Domain domain, Command command) {
  command.domain = domain;
  return command;
}

struct Menu {
  const char* title;
  std::vector<std::vector<Command>> groups;
};

class Commands {
 public:
  /// Wraps the running of each command, whether or not it turns out to be enabled.
  using Runner = std::function<void(const std::function<void()>&)>;

  /// Each id must be in the menus once. `domain` is that of the open document, and must outlive this.
  Commands(std::vector<Menu> menus, Runner runner, const Domain& domain)
      : menus_(std::move(menus)), runner_(std::move(runner)), domain_(domain) {}

  bool offers(const Command& command) const { return command.domain.value_or(domain_) == domain_; }

  const std::vector<Menu>& menus() const { return menus_; }
  const Command& operator[](CommandId id) const;

  /// Neither does anything for a command that is not offered or not enabled.
  void run(CommandId id) const;
  void run_shortcut(ui::Chord chord) const;

 private:
  const Command* find(const std::function<bool(const Command&)>& wanted) const;

  std::vector<Menu> menus_;
  Runner runner_;
  const Domain& domain_;
};

}  // namespace cellsmith::editor
