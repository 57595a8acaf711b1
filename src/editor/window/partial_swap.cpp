#include "editor/window/partial_swap.hpp"

#include <GLFW/glfw3.h>

#include "gl/driver.hpp"

namespace cellsmith::editor {
namespace {

template <class Function>
Function glx_function(const char* name) {
  return reinterpret_cast<Function>(glfwGetProcAddress(name));
}

}  // namespace

PartialSwap::PartialSwap() {
  if (!gl::renders_in_software() || glfwExtensionSupported("GLX_MESA_copy_sub_buffer") == GLFW_FALSE) return;
  const auto current_display = glx_function<void* (*)()>("glXGetCurrentDisplay");
  const auto current_drawable = glx_function<Drawable (*)()>("glXGetCurrentDrawable");
  if (current_display == nullptr || current_drawable == nullptr) return;
  display_ = current_display();
  drawable_ = current_drawable();
  copy_ = glx_function<Copy>("glXCopySubBufferMESA");
}

void PartialSwap::show(Rect area, int window_height) const {
  copy_(display_, drawable_, area.origin.x, window_height - area.origin.y - area.size.y, area.size.x, area.size.y);
}

}  // namespace cellsmith::editor
