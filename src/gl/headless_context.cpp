#include "cellsmith/gl/headless_context.hpp"

#include <glad/gl.h>
#define EGL_NO_X11
#include <EGL/egl.h>
#include <EGL/eglext.h>

#include <array>

#include "base/fail.hpp"
#include "gl/driver.hpp"

namespace cellsmith {

HeadlessContext::HeadlessContext() {
  std::array<EGLDeviceEXT, 16> devices{};
  EGLint count = 0;
  if (const auto query = reinterpret_cast<PFNEGLQUERYDEVICESEXTPROC>(eglGetProcAddress("eglQueryDevicesEXT"))) {
    query(devices.size(), devices.data(), &count);
  }
  for (EGLint i = 0; i < count; ++i) {
    if (open(EGL_PLATFORM_DEVICE_EXT, devices[i])) return;
  }
  if (!open(EGL_PLATFORM_SURFACELESS_MESA, EGL_DEFAULT_DISPLAY)) fail("{}", gl::no_opengl_advice);
}

HeadlessContext::~HeadlessContext() {
  eglMakeCurrent(display_, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
  // The display is shared by every context of the process, so it stays initialised.
  eglDestroyContext(display_, context_);
}

bool HeadlessContext::open(unsigned platform, void* device) {
  display_ = eglGetPlatformDisplay(platform, device, nullptr);
  if (display_ == EGL_NO_DISPLAY || !eglInitialize(display_, nullptr, nullptr) || !eglBindAPI(EGL_OPENGL_API))
    return false;
  constexpr std::array<EGLint, 7> wanted{
      EGL_CONTEXT_MAJOR_VERSION,           3,       EGL_CONTEXT_MINOR_VERSION, 3, EGL_CONTEXT_OPENGL_PROFILE_MASK,
      EGL_CONTEXT_OPENGL_CORE_PROFILE_BIT, EGL_NONE};
  context_ = eglCreateContext(display_, EGL_NO_CONFIG_KHR, EGL_NO_CONTEXT, wanted.data());
  if (context_ == EGL_NO_CONTEXT) return false;
  if (eglMakeCurrent(display_, EGL_NO_SURFACE, EGL_NO_SURFACE, context_) && gladLoadGL(eglGetProcAddress) != 0)
    return true;
  eglDestroyContext(display_, context_);
  return false;
}

}  // namespace cellsmith
