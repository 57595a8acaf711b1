#include "support/rendering.hpp"

#include <gtest/gtest.h>

#include "cellsmith/gl/headless_context.hpp"

namespace cellsmith::test {
namespace {

/// Closes the context after the last test, while the driver's own statics still live.
class SharedRenderer : public testing::Environment {
 public:
  Renderer& get() {
    if (!open_) open_ = std::make_unique<Open>();
    return open_->renderer;
  }

  void TearDown() override { open_.reset(); }

 private:
  struct Open {
    HeadlessContext context;
    Renderer renderer;
  };
  std::unique_ptr<Open> open_;
};

auto* const shared = static_cast<SharedRenderer*>(testing::AddGlobalTestEnvironment(new SharedRenderer));

}  // namespace

const Catalog& catalog() {
  static const ShaderLibrary library;
  return library.catalog();
}

Renderer& renderer() { return shared->get(); }

}  // namespace cellsmith::test
