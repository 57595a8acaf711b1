#include "gl/window.hpp"

#include <glad/gl.h>

#include <GLFW/glfw3.h>

#include "base/fail.hpp"
#include "gl/driver.hpp"

namespace cellsmith::gl {

Window::Window(glm::ivec2 size) {
  if (glfwInit() == GLFW_FALSE) {
    fail(
        "the editor cannot open a display. Start it from a desktop session, or work without one: "
        "cellsmith render preset:cobblestones -o out.png");
  }
  glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
  glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 3);
  glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
  glfwWindowHint(GLFW_OPENGL_FORWARD_COMPAT, GLFW_TRUE);
  glfwWindowHint(GLFW_VISIBLE, GLFW_FALSE);
  glfwWindowHint(GLFW_DEPTH_BITS, 0);
  glfwWindowHint(GLFW_STENCIL_BITS, 0);
  glfwWindowHintString(GLFW_X11_CLASS_NAME, "cellsmith");
  glfwWindowHintString(GLFW_X11_INSTANCE_NAME, "cellsmith");
  handle_ = glfwCreateWindow(size.x, size.y, "Cellsmith", nullptr, nullptr);
  if (handle_ != nullptr) glfwMakeContextCurrent(handle_);
  if (handle_ == nullptr || gladLoadGL(glfwGetProcAddress) == 0) {
    glfwTerminate();
    fail("{}", no_opengl_advice);
  }
}

Window::~Window() { glfwTerminate(); }

}  // namespace cellsmith::gl
