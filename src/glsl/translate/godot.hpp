#pragma once

#include "glsl/translate/godot_state.hpp"

namespace cellsmith::translate {

struct GodotOptions {
  std::string prefix;             ///< Begins the names of the functions and structs that are added.
  std::string entry;              ///< The last function, which declares the global variables and hands them down.
  std::set<std::string> taken{};  ///< The names of uniforms and varyings that will join the text.
  FileOfLine file_of;
};

/// Structs, constants and functions in the shading language of Godot 4.2 and later. Throws Untranslatable.
std::string as_godot(const Tree& tree, const GodotOptions& options);

}  // namespace cellsmith::translate
