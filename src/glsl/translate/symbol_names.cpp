#include "glsl/translate/symbol_names.hpp"

#include <fmt/format.h>

#include "glsl/translate/typing.hpp"

namespace cellsmith::translate {

SymbolNames::SymbolNames(const Tree& tree, IsReserved is_reserved, const std::set<std::string>& outside)
    : is_reserved_(is_reserved), taken_(outside.begin(), outside.end()) {
  const auto is_inner = [](const Symbol& symbol) {
    return symbol.kind == Symbol::Kind::local || symbol.kind == Symbol::Kind::member;
  };
  const auto is_barred = [&](std::string_view name) { return is_reserved_(name) || is_numeric_built_in(name); };
  for (const Symbol& symbol : tree.symbols) taken_.emplace(symbol.name);
  std::set<std::string_view> outer(outside.begin(), outside.end());
  for (const Symbol& symbol : tree.symbols) {
    if (is_inner(symbol)) continue;
    const bool keeps = outer.insert(symbol.name).second && !is_barred(symbol.name);
    names_[&symbol] = keeps ? std::string(symbol.name) : fresh(symbol.name);
  }
  std::map<std::string_view, std::string> stand_ins;
  for (const Symbol& symbol : tree.symbols) {
    if (!is_inner(symbol)) continue;
    const bool local = symbol.kind == Symbol::Kind::local;
    if (local && symbol.hides_local) {
      names_[&symbol] = fresh(symbol.name);
    } else if (is_barred(symbol.name) || (local && outer.contains(symbol.name))) {
      if (!stand_ins.contains(symbol.name)) stand_ins[symbol.name] = fresh(symbol.name);
      names_[&symbol] = stand_ins[symbol.name];
    } else {
      names_[&symbol] = symbol.name;
    }
  }
}

std::string SymbolNames::fresh(std::string_view wanted) {
  std::string name(wanted);
  for (int number = 2; is_reserved_(name) || !taken_.insert(name).second; ++number)
    name = fmt::format("{}{}{}", wanted, wanted.ends_with('_') ? "" : "_", number);
  return name;
}

}  // namespace cellsmith::translate
