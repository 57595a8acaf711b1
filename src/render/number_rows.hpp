#pragma once

#include <glm/vec4.hpp>

#include <optional>
#include <span>

#include "gl/object.hpp"

namespace cellsmith {

/// A shader's numbers, where `program_text` has it look for them.
class NumberRows {
 public:
  NumberRows(std::span<const glm::vec4> rows, bool in_texture_too);

  /// To the binding that a program's only block has from the start, and the texture to a unit.
  void bind(int unit) const;

 private:
  gl::Buffer block_;
  /// A buffer texture would be a little quicker, but llvmpipe compiles its reader again for each sampler that the
  /// program before has left in its place.
  std::optional<gl::Object<glGenTextures, glDeleteTextures>> texture_;
};

}  // namespace cellsmith
