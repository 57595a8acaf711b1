#pragma once

struct GLFWwindow;

namespace cellsmith::gl {

/// A further context on the window's driver, for another thread to draw with. It shares no objects.
/// Make and destroy it on the window's thread, whose own context stays current.
class SpareContext {
 public:
  SpareContext();
  ~SpareContext();
  SpareContext(const SpareContext&) = delete;
  SpareContext& operator=(const SpareContext&) = delete;

  /// False if the driver would give no more.
  bool exists() const { return handle_ != nullptr; }

  /// Makes it the calling thread's context, for as long as this lives.
  struct Current {
    explicit Current(const SpareContext& context);
    ~Current();
    Current(const Current&) = delete;
    Current& operator=(const Current&) = delete;
  };

 private:
  GLFWwindow* handle_;
};

}  // namespace cellsmith::gl
