#pragma once

#include <optional>
#include <string_view>

/// The names that shader viewers have made customary, and what Cellsmith gives for each.
namespace cellsmith {

/// The GLSL may use `cellsmith_size` (the picture's, in pixels), `cellsmith_pixel` (the place being drawn, from the
/// lower left), `cellsmith_mouse` (likewise) and `cellsmith_time` (in seconds).
struct GivenInput {
  std::string_view name;
  std::string_view implied_type;  ///< For Shadertoy's, which a shader uses without declaring them.
  std::string_view value;         ///< Wide enough to be cut down to whatever type it is declared as.
  bool timed = false;
  bool pointed = false;  ///< It follows the mouse.
};

/// "u_time" may also be spelled "uTime" or "time", and so on, if `type` is one that suits it.
std::optional<GivenInput> given_input(std::string_view name, std::string_view type = {});

/// Whether it is one of Shadertoy's iChannel0 to iChannel3.
bool names_channel(std::string_view name);

/// The definition of a texture function that GLSL 330 dropped, in terms of the one that replaced it.
std::optional<std::string_view> legacy_function(std::string_view name);

/// Words that were free to use in GLSL ES 1.00, and that GLSL 330 or its compilers have taken.
bool is_later_keyword(std::string_view name);
bool is_later_function(std::string_view name);

}  // namespace cellsmith
