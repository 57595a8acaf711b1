#pragma once

#include <string_view>

/// The names that a translation cannot give to something of its own, beyond those that GLSL takes.
namespace cellsmith::translate {

/// Keywords, types, the functions that a translation calls, and what Unity and Unreal may define as macros.
bool is_reserved_in_hlsl(std::string_view name);

/// Keywords, and the built-in functions and variables of a spatial shader. GLSL's keywords are among them.
bool is_reserved_in_godot(std::string_view name);

}  // namespace cellsmith::translate
