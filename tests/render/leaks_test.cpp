#include <gtest/gtest.h>
#include <malloc.h>

#include "cellsmith/document/presets.hpp"
#include "cellsmith/export/export.hpp"
#include "render/baked_material.hpp"
#include "support/documents.hpp"
#include "support/files.hpp"

namespace cellsmith::test {
namespace {

/// OpenGL has no list of its objects, but it hands out names in order, and says which are in use.
int living_gl_objects() {
  constexpr GLuint highest_name = 100000;
  int count = 0;
  for (GLuint name = 1; name < highest_name; ++name) {
    for (const auto exists :
         {glIsTexture, glIsBuffer, glIsFramebuffer, glIsRenderbuffer, glIsVertexArray, glIsProgram, glIsShader})
      count += exists(name);
  }
  return count;
}

/// Under AddressSanitizer this is always 0, and its own check for leaks takes over.
double allocated_bytes() { return static_cast<double>(mallinfo2().uordblks + mallinfo2().hblkhd); }

TEST(Leaks, AThousandEditsAndReloadsLeaveNothingBehind) {
  const ScratchFolder folder;
  const auto shader_of = [](int edit) {
    const std::array factors{"0.5", "0.7", "oops", "0.9"};
    return fmt::format(
        "uniform sampler2D s; uniform float k; void main() {{ gl_FragColor = {} * k + texture2D(s, vec2(0)); }}",
        factors.at(edit % factors.size()));
  };
  save_image(Image({4, 4}, 3), folder / "photo.png");
  Pipeline& pipeline = renderer().pipeline();
  Document document = load_input(folder.write("a.frag", shader_of(0)), pipeline.catalog());
  document.layers[0].noise.params["s"] = (folder / "photo.png").string();
  document.layers.push_back({.name = "noise", .noise{.source = "value"}, .writes{{.opacity = 0.5}}});
  BakedMaterial material(pipeline, {9, 9});

  int failures = 0;
  const auto edit_and_reload = [&](int times) {
    for (int edit = 0; edit < times; ++edit) {
      folder.write("a.frag", shader_of(edit));
      pipeline.reload(pipeline.library().afresh());
      document.layers[0].noise.params["k"] = edit / 1000.0;
      ++document.seed;
      try {
        material.start(document, std::array{Map::color, Map::normal}, {.preview = true});
        finish(material);
      } catch (const Error&) {
        ++failures;
      }
    }
  };
  edit_and_reload(100);
  const int objects = living_gl_objects();
  const double bytes = allocated_bytes();
  edit_and_reload(900);
  EXPECT_EQ(failures, 250);
  EXPECT_EQ(living_gl_objects(), objects);
  EXPECT_LT(allocated_bytes() - bytes, 256 << 10);
}

}  // namespace
}  // namespace cellsmith::test
