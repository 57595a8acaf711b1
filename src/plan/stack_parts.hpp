#pragma once

#include "plan/stack.hpp"

/// Compilers take far more than twice as long over a program of twice the length. So a long stack is drawn in parts,
/// each handing its surface to the next, and the time to compile follows the number of layers.
namespace cellsmith {

/// All that OpenGL 3.3 promises to one fragment shader.
constexpr size_t most_samplers = 16;

/// The longest that a program may be, in the units of `length_of`, unless it is a single step. llvmpipe compiles this
/// much in about a second, and twice as much in five. Its numbers fit well within the 16 KiB that OpenGL promises.
constexpr int longest_program = 140;

/// A rough measure of its code, and no less than the vectors that its numbers take.
int length_of(const StackPass& stack, const Catalog& catalog);

/// The stack itself if it fits in one program. Otherwise parts that do, in order, and cut between layers where that
/// will do. They expect each layer that has a tone to be shaped already, and are not yet told what lies below them.
std::vector<Stack> parts_of(Stack stack, const Catalog& catalog);

}  // namespace cellsmith
