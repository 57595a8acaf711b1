#pragma once

#include "glsl/import/user_source.hpp"

namespace cellsmith {

/// Finds what a shader expects from the program that runs it, and adds that to its description. `source` must have its
/// entry, and a listing that is not empty.
void read_interface(Operator& described, UserSource& source);

}  // namespace cellsmith
