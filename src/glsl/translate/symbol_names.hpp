#pragma once

#include <map>

#include "glsl/translate/tree.hpp"

namespace cellsmith::translate {

/// What a tree's symbols are called in another language. A symbol keeps its name unless that is reserved there, or it
/// overloads or hides another symbol, since each language has rules of its own for those.
class SymbolNames {
 public:
  using IsReserved = bool (*)(std::string_view);

  /// `outside` has the names of variables that will join the text. Only the members of structs may share them.
  SymbolNames(const Tree& tree, IsReserved is_reserved, const std::set<std::string>& outside = {});

  const std::string& of(const Symbol* symbol) const { return names_.at(symbol); }

  /// A name that nothing has, and then never will. It is `wanted`, with a number if need be.
  std::string fresh(std::string_view wanted);

 private:
  IsReserved is_reserved_;
  std::set<std::string, std::less<>> taken_;
  std::map<const Symbol*, std::string> names_;
};

}  // namespace cellsmith::translate
