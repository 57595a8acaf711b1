#include "gl/spare_context.hpp"

#include <glad/gl.h>

#include <GLFW/glfw3.h>

namespace cellsmith::gl {

// The hints that made the window still hold.
SpareContext::SpareContext() : handle_(glfwCreateWindow(1, 1, "", nullptr, nullptr)) {}

SpareContext::~SpareContext() { glfwDestroyWindow(handle_); }

SpareContext::Current::Current(const SpareContext& context) { glfwMakeContextCurrent(context.handle_); }

SpareContext::Current::~Current() { glfwMakeContextCurrent(nullptr); }

}  // namespace cellsmith::gl
