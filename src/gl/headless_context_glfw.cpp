// Built in place of headless_context.cpp where there is no EGL: the context is that of a window which is never shown.
#include <glad/gl.h>

#include <GLFW/glfw3.h>

#include "base/fail.hpp"
#include "cellsmith/gl/headless_context.hpp"
#include "gl/driver.hpp"
#include "gl/window.hpp"

namespace cellsmith {

HeadlessContext::HeadlessContext() {
  // On macOS, a menu bar would put an icon in the Dock.
  glfwInitHint(GLFW_COCOA_MENUBAR, GLFW_FALSE);
  if (glfwInit() == GLFW_FALSE) fail("this build has no EGL, so it needs a desktop session even to render to a file");
  context_ = gl::open_hidden_window({1, 1});
  if (context_ == nullptr) fail("{}", gl::no_opengl_advice);
}

// GLFW is shared by every context of the process, so it stays initialised.
HeadlessContext::~HeadlessContext() { glfwDestroyWindow(static_cast<GLFWwindow*>(context_)); }

}  // namespace cellsmith
