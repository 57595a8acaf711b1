#pragma once

namespace cellsmith {

/// An OpenGL 3.3 Core context that needs no display. It is current on this thread while it lives.
class HeadlessContext {
 public:
  /// Tries each GPU that EGL lists, then Mesa's surfaceless platform.
  /// Throws Error, saying what to install, if none offers OpenGL 3.3.
  HeadlessContext();
  ~HeadlessContext();
  HeadlessContext(const HeadlessContext&) = delete;
  HeadlessContext& operator=(const HeadlessContext&) = delete;

 private:
  bool open(unsigned platform, void* device);

  void* display_ = nullptr;
  void* context_ = nullptr;
};

}  // namespace cellsmith
