#include "gl/driver.hpp"

#include <glad/gl.h>

#include <algorithm>
#include <array>
#include <cstdlib>

#include "base/fail.hpp"
#include "gl/reset.hpp"

namespace cellsmith::gl {

std::string text(unsigned name) {
  const GLubyte* answer = glGetString(name);
  return answer == nullptr ? "" : reinterpret_cast<const char*>(answer);
}

std::string gpu_name() { return text(GL_RENDERER); }

bool names_software(std::string_view name) {
  constexpr std::array marks{"llvmpipe", "softpipe", "SwiftShader", "Software", "Basic Render"};
  return std::ranges::any_of(marks, [&](const char* mark) { return name.find(mark) != std::string_view::npos; });
}

bool renders_in_software() { return names_software(gpu_name()); }

bool is_llvmpipe() { return gpu_name().find("llvmpipe") != std::string::npos; }

bool offers_extension(std::string_view name) {
  for (int index = limit(GL_NUM_EXTENSIONS); index-- > 0;) {
    const GLubyte* offered = glGetStringi(GL_EXTENSIONS, index);
    if (offered != nullptr && name == reinterpret_cast<const char*>(offered)) return true;
  }
  return false;
}

int limit(unsigned name) {
  int value = 0;
  glGetIntegerv(name, &value);
  if (value == 0) check_context();
  return value;
}

void check_errors() {
  const GLenum error = glGetError();
  check_context();
  static const bool strict = std::getenv("CELLSMITH_STRICT") != nullptr;
  if (error != GL_NO_ERROR && strict) {
    fmt::print(stderr, "OpenGL error {:#06x}\n", error);
    std::abort();
  }
  if (error == GL_OUT_OF_MEMORY) fail("the GPU is out of memory");
  if (error != GL_NO_ERROR) fail("the graphics driver reported OpenGL error {:#06x}", error);
}

}  // namespace cellsmith::gl
