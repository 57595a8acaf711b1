#include "glsl/translate/godot_state.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

namespace cellsmith::translate {

bool State::is_used_by(const Symbol& function) const {
  return std::ranges::any_of(members, [&](const Symbol* member) { return function.uses.contains(member); });
}

bool State::is_changed_by(const Symbol& function) const {
  return std::ranges::any_of(members, [&](const Symbol* member) { return function.changes.contains(member); });
}

std::vector<State> states_of(const Tree& tree, SymbolNames& names, const std::string& prefix,
                             const FileOfLine& file_of) {
  std::vector<State> states;
  std::map<std::string, size_t> of_files;
  for (const Symbol& symbol : tree.symbols) {
    if (!symbol.is_global_variable()) continue;
    // A struct that is copied back out of a call would overwrite a member that the call wrote through a parameter.
    if (symbol.type.is_array() || symbol.lent) {
      states.push_back({.variable = names.of(&symbol), .members{&symbol}});
      continue;
    }
    const std::string file = file_of(symbol.line);
    if (of_files.emplace(file, states.size()).second)
      states.push_back({names.fresh("state_" + file), names.fresh(fmt::format("{}State_{}", prefix, file))});
    states[of_files[file]].members.push_back(&symbol);
  }
  return states;
}

}  // namespace cellsmith::translate
