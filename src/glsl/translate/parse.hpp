#pragma once

#include "glsl/translate/tree.hpp"

namespace cellsmith::translate {

/// Reads a text from `plain_glsl`, which is valid GLSL 3.30 with no uniforms, inputs or outputs. Throws Untranslatable
/// for any other.
///
/// `Syntax` also reads GLSL, but must get through any text, and so knows no expressions and resolves no names. This
/// must understand every token or refuse. They share the tokens and the operators.
void parse(Tree& tree);

}  // namespace cellsmith::translate
