#include "render/number_rows.hpp"

namespace cellsmith {

NumberRows::NumberRows(std::span<const glm::vec4> rows, bool in_texture_too) {
  glBindBuffer(GL_UNIFORM_BUFFER, block_.id());
  glBufferData(GL_UNIFORM_BUFFER, static_cast<GLsizeiptr>(rows.size_bytes()), rows.data(), GL_STATIC_DRAW);
  if (!in_texture_too) return;
  glBindTexture(GL_TEXTURE_1D, texture_.emplace().id());
  glTexImage1D(GL_TEXTURE_1D, 0, GL_RGBA32F, static_cast<GLsizei>(rows.size()), 0, GL_RGBA, GL_FLOAT, rows.data());
  glTexParameteri(GL_TEXTURE_1D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
  glTexParameteri(GL_TEXTURE_1D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
  glTexParameteri(GL_TEXTURE_1D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
  glBindTexture(GL_TEXTURE_1D, 0);
}

void NumberRows::bind(int unit) const {
  glBindBufferBase(GL_UNIFORM_BUFFER, 0, block_.id());
  if (!texture_) return;
  glActiveTexture(GL_TEXTURE0 + unit);
  glBindTexture(GL_TEXTURE_1D, texture_->id());
  glActiveTexture(GL_TEXTURE0);
}

}  // namespace cellsmith
