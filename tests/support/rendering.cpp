#include "support/rendering.hpp"

#include <gtest/gtest.h>

#include "cellsmith/gl/headless_context.hpp"
#include "gl/driver.hpp"
#include "plan/planner.hpp"
#include "render/job.hpp"
#include "render/pass_runner.hpp"
#include "support/files.hpp"
#include "support/statistics.hpp"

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

/// Errors wait until they are asked for, so this finds any that the last calls left.
class NoGlErrorLeft : public testing::Environment {
  void TearDown() override {
    if (glGetError != nullptr) gl::check_errors();
  }
};

const testing::Environment* const no_gl_error_left = testing::AddGlobalTestEnvironment(new NoGlErrorLeft);

Renderer& renderer() { return shared->get(); }

ShaderLibrary library_with(const ShaderFiles& files) {
  const ScratchFolder folder;
  for (const auto& [path, text] : files) folder.write(path, text);
  return ShaderLibrary(folder.path());
}

Renderer renderer_with(const ShaderFiles& files) {
  shared->get();
  return Renderer(library_with(files));
}

Image picture_of(Job& job, Map map) {
  Image image(job.resolution(), channel_count(map));
  for (const Rect& tile : job.tiles()) {
    job.evaluate(tile);
    job.read(map, image, tile.origin);
  }
  return image;
}

Image draw_noise(Renderer& renderer, const Document& document, Rect area, double phase) {
  return PassRunner(renderer.pipeline(), plan_noise(document, 0, renderer.catalog())).read(area, 4, {phase});
}

Image raw_values(const Document& document, double phase) {
  return channel_of(draw_noise(renderer(), document, {.size = document.size}, phase), 0);
}

}  // namespace cellsmith::test
