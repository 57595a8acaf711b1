#pragma once

#include "glsl/text/listing.hpp"
#include "glsl/text/syntax.hpp"

/// WebGL starts every variable at 0, and shaders written for it count on that.
namespace cellsmith {

/// Zeroes each local variable that is declared with no value, and lets each `out` parameter start as its argument.
void start_at_zero(Listing& listing, int version);

/// The name of the first variable that would be zeroed and is past `limits::array_elements`, or null. A software
/// renderer takes minutes and gigabytes to compile the zeroing of one, even if the shader never reads it.
const Token* too_large_to_zero(const Syntax& syntax);

/// The statements that set a variable to 0. Empty if its type or its length is not known.
std::string zeroing_of(const Syntax& syntax, const Variables& variables, const Declarator& one);

}  // namespace cellsmith
