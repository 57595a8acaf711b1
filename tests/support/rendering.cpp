#include "support/rendering.hpp"

#include <gtest/gtest.h>

#include "cellsmith/document/validate.hpp"
#include "cellsmith/gl/headless_context.hpp"
#include "gl/driver.hpp"
#include "glsl/compose/noise_function.hpp"
#include "render/field_pass.hpp"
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

Image draw_field(Renderer& renderer, const Document& document, Rect area, double phase) {
  validate(document, renderer.catalog());
  Pipeline& pipeline = renderer.pipeline();
  const gl::Texture target(scratch_size(area.size), GL_RGBA32F);
  pipeline.use(compose_field(document, document.layers.front(), renderer.catalog()),
               {area.origin, document.size, {phase}});
  pipeline.draw(target, {.size = area.size});
  Image image(area.size, 4);
  pipeline.read(target, {.size = area.size}, image);
  return image;
}

Image raw_values(const Document& document, double phase) {
  return channel_of(draw_field(renderer(), document, {.size = document.size}, phase), 0);
}

}  // namespace cellsmith::test
