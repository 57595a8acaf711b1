#pragma once

#include "glsl/translate/tree.hpp"

/// Which variables the parts of a tree change.
namespace cellsmith::translate {

/// Fills in what each function calls, uses and changes, and which variables are lent.
void find_effects(Tree& tree);

/// Whether working out an expression changes a variable.
bool has_effects(const Node& expression);

/// Whether it is an assignment, a `++` or a `--`. Its first part is then what it changes.
bool is_write(const Node& expression);

/// The variable that an assignment to this expression would change, or null.
Symbol* variable_under(const Node& target);

}  // namespace cellsmith::translate
