#pragma once

#include <map>

#include "glsl/text/syntax.hpp"

namespace cellsmith {

/// Finds the `int` and `bool` values that are the same wherever a whole shader reads them, as an operator's choices
/// are. It goes by names alone: a variable or a member is fixed if all that is ever put under its name is one value.
class FixedValues {
 public:
  explicit FixedValues(const Syntax& syntax);

  /// True is 1. Nothing unless the expression always has that value, and can be left out with no other effect.
  std::optional<int> value_of(Code expression);

 private:
  /// All that goes under one name.
  struct Sources {
    std::vector<Code> expressions;
    bool varies = false;  ///< Also while its expressions are being worked out, since they may lead back to it.
    std::optional<int> value;
  };
  using ByName = std::map<std::string_view, Sources>;

  void declare(const Syntax& syntax);
  void note_given_members(const Syntax& syntax);
  void note_writes(const Syntax& syntax);
  void note_call(Code call, const Syntax& syntax);
  void let_vary(Code code);
  std::optional<int> value_under(std::string_view name, ByName& names);
  std::optional<int> value_of_logic(Code left, Code right, int decisive);
  std::optional<int> value_of_comparison(Code expression);
  std::optional<int> value_of_operand(Code operand);

  ByName variables_;
  ByName members_;
  ByName functions_;
};

}  // namespace cellsmith
