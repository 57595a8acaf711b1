#pragma once

#include <functional>

#include "glsl/translate/symbol_names.hpp"

namespace cellsmith::translate {

/// A parameter that stands for global variables, of which Godot has none. The variables of one file travel together in
/// a struct, so that a function takes few parameters and none is large.
struct State {
  std::string variable;
  std::string record;  ///< The struct's name. It is empty where one variable travels alone, as itself.
  std::vector<const Symbol*> members;

  bool is_used_by(const Symbol& function) const;
  bool is_changed_by(const Symbol& function) const;
};

/// A word for the file that a line comes from.
using FileOfLine = std::function<std::string(int line)>;

/// In the order of the text. The names of the structs begin with `prefix`.
std::vector<State> states_of(const Tree& tree, SymbolNames& names, const std::string& prefix,
                             const FileOfLine& file_of);

}  // namespace cellsmith::translate
