#pragma once

#include "glsl/translate/tree.hpp"

/// GLSL's rules for the types of expressions. The text is taken to be valid.
namespace cellsmith::translate {

/// Wraps an expression in a conversion to a scalar, unless it is of that already or is a struct or an array.
void convert(Node& expression, Scalar scalar);

/// Whether it is a function of GLSL 3.30 that reads no texture.
bool is_numeric_built_in(std::string_view name);

/// Each gives a node whose parts have their types its own, and converts the parts as GLSL would.
void type_built_in(Node& call);
void type_binary(Node& operation);
void type_choice(Node& choice);
void type_construction(Node& construction);

}  // namespace cellsmith::translate
