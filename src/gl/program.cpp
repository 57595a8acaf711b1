#include "gl/program.hpp"

#include <glm/mat4x4.hpp>

#include <algorithm>
#include <vector>

#include "gl/reset.hpp"

namespace cellsmith::gl {
namespace {

thread_local int compiled_here = 0;

std::string read_log(GLuint object, PFNGLGETSHADERINFOLOGPROC get_log) {
  // In a lost context every build fails, through no fault of the text.
  check_context();
  std::string log(1 << 14, '\0');
  GLsizei length = 0;
  get_log(object, static_cast<GLsizei>(log.size()), &length, log.data());
  log.resize(length);
  return log;
}

std::vector<GLint> binary_formats() {
  GLint count = 0;
  if (GLAD_GL_ARB_get_program_binary != 0) glGetIntegerv(GL_NUM_PROGRAM_BINARY_FORMATS, &count);
  std::vector<GLint> formats(count);
  if (count > 0) glGetIntegerv(GL_PROGRAM_BINARY_FORMATS, formats.data());
  return formats;
}

}  // namespace

// The extension alone promises nothing: it allows a driver to have no format.
bool offers_program_binaries() { return !binary_formats().empty(); }

int shaders_compiled_here() { return compiled_here; }

// Delegating completes the object first, so the destructor runs if the build throws.
Program::Program(const std::string& vertex_text, const std::string& fragment_text) : Program() {
  attach(GL_VERTEX_SHADER, vertex_text);
  attach(GL_FRAGMENT_SHADER, fragment_text);
  if (offers_program_binaries()) glProgramParameteri(id_, GL_PROGRAM_BINARY_RETRIEVABLE_HINT, GL_TRUE);
  glLinkProgram(id_);
  if (!linked()) throw BuildFailure{0, read_log(id_, glGetProgramInfoLog)};
}

std::optional<Program> Program::load(const ProgramBinary& binary) {
  // A format that is not on offer would be an error, and not only a refusal.
  if (std::ranges::count(binary_formats(), static_cast<GLint>(binary.format)) == 0) return std::nullopt;
  Program program;
  glProgramBinary(program.id_, binary.format, binary.bytes.data(), static_cast<GLsizei>(binary.bytes.size()));
  return program.linked() ? std::optional(std::move(program)) : std::nullopt;
}

std::optional<ProgramBinary> Program::binary() const {
  GLint room = 0;
  if (offers_program_binaries()) glGetProgramiv(id_, GL_PROGRAM_BINARY_LENGTH, &room);
  if (room <= 0) return std::nullopt;
  ProgramBinary binary{.bytes = std::string(room, '\0')};
  GLsizei length = 0;
  glGetProgramBinary(id_, room, &length, &binary.format, binary.bytes.data());
  binary.bytes.resize(length);
  return length > 0 ? std::optional(std::move(binary)) : std::nullopt;
}

bool Program::linked() const {
  GLint status = 0;
  glGetProgramiv(id_, GL_LINK_STATUS, &status);
  return status != 0;
}

Program::~Program() { glDeleteProgram(id_); }

void Program::attach(GLenum stage, const std::string& text) const {
  const GLuint shader = glCreateShader(stage);
  const char* characters = text.c_str();
  glShaderSource(shader, 1, &characters, nullptr);
  glCompileShader(shader);
  ++compiled_here;
  glAttachShader(id_, shader);
  // An attached shader lives on until its program is deleted.
  glDeleteShader(shader);
  GLint compiled = 0;
  glGetShaderiv(shader, GL_COMPILE_STATUS, &compiled);
  if (compiled == 0) throw BuildFailure{stage, read_log(shader, glGetShaderInfoLog)};
}

void Program::use() const { glUseProgram(id_); }

void Program::set(const char* name, int value) const { glUniform1i(glGetUniformLocation(id_, name), value); }

void Program::set(const char* name, float value) const { glUniform1f(glGetUniformLocation(id_, name), value); }

void Program::set(const char* name, const glm::vec2& value) const {
  glUniform2fv(glGetUniformLocation(id_, name), 1, &value.x);
}

void Program::set(const char* name, const glm::vec3& value) const {
  glUniform3fv(glGetUniformLocation(id_, name), 1, &value.x);
}

void Program::set(const char* name, const glm::vec4& value) const {
  glUniform4fv(glGetUniformLocation(id_, name), 1, &value.x);
}

void Program::set(const char* name, const glm::mat4& value) const {
  glUniformMatrix4fv(glGetUniformLocation(id_, name), 1, GL_FALSE, &value[0].x);
}

}  // namespace cellsmith::gl
