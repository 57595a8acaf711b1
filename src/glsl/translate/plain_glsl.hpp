#pragma once

#include <string>
#include <string_view>

namespace cellsmith::translate {

/// A text with its macros expanded, and without directives or qualifiers of precision. Every line keeps its place.
/// No directive may be a condition.
std::string plain_glsl(std::string_view text);

}  // namespace cellsmith::translate
