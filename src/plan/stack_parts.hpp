#pragma once

#include "plan/stack.hpp"

/// Compilers take far more than twice as long over a program of twice the length. So a long stack is drawn in parts,
/// each handing its surface to the next, and the time to compile follows the number of layers.
namespace cellsmith {

/// All that OpenGL 3.3 promises to one fragment shader.
constexpr size_t most_samplers = 16;

/// The stack itself if it fits in one program. Otherwise parts that do, in order, and cut between layers where that
/// will do. They expect each layer that has a tone to be shaped already, and are not yet told what lies below them.
std::vector<Stack> parts_of(Stack stack, const Catalog& catalog);

}  // namespace cellsmith
