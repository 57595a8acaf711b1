#pragma once

#include <glad/gl.h>

#include <glm/fwd.hpp>

#include <optional>
#include <string>
#include <utility>

namespace cellsmith::gl {

/// A shader that did not compile or link, with the driver's words.
struct BuildFailure {
  GLenum stage;  ///< GL_VERTEX_SHADER, GL_FRAGMENT_SHADER, or 0 for the link.
  std::string log;
};

/// A linked program in a form of the driver's own.
struct ProgramBinary {
  GLenum format = 0;
  std::string bytes;
  bool operator==(const ProgramBinary&) const = default;
};

/// Whether the driver behind the current context hands out and takes such binaries.
bool offers_program_binaries();

/// How many shaders the calling thread has compiled from their text for a Program.
int shaders_compiled_here();

class Program {
 public:
  /// Throws BuildFailure, or Error if the context is lost.
  Program(const std::string& vertex_text, const std::string& fragment_text);
  ~Program();
  Program(Program&& other) noexcept : id_(std::exchange(other.id_, 0)) {}
  Program& operator=(Program&&) = delete;

  /// Nothing if the driver refuses it, as it may after an update. The bytes must be just as `binary` gave them: a
  /// driver need not survive any others.
  static std::optional<Program> load(const ProgramBinary& binary);

  /// Nothing if the driver gives none.
  std::optional<ProgramBinary> binary() const;

  /// Makes it current. The setters below need that, and ignore a uniform that the compiler removed.
  void use() const;
  void set(const char* name, int value) const;
  void set(const char* name, float value) const;
  void set(const char* name, const glm::vec2& value) const;
  void set(const char* name, const glm::vec3& value) const;
  void set(const char* name, const glm::vec4& value) const;
  void set(const char* name, const glm::mat4& value) const;

 private:
  Program() = default;
  void attach(GLenum stage, const std::string& text) const;
  bool linked() const;

  GLuint id_ = glCreateProgram();
};

}  // namespace cellsmith::gl
