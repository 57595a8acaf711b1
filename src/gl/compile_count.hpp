#pragma once

namespace cellsmith::gl {

/// How many shaders the calling thread has compiled from their text for a Program.
int shaders_compiled_here();

}  // namespace cellsmith::gl
