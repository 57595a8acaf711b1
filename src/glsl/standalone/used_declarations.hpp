#pragma once

#include <functional>

#include "glsl/text/declarations.hpp"

namespace cellsmith {

/// Those that `client` uses, directly or not, with each that `stays` in any case and all that it uses.
std::set<const Declaration*> used_declarations(std::span<const Token> client, std::span<const Declaration> declarations,
                                               const std::function<bool(const Declaration&)>& stays);

}  // namespace cellsmith
