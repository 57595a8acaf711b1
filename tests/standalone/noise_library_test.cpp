#include <gtest/gtest.h>

#include "standalone/hosts.hpp"
#include "support/process.hpp"
#include "support/statistics.hpp"

namespace cellsmith::test {
namespace {

const std::filesystem::path source_tree = std::filesystem::path(CELLSMITH_TESTS_FOLDER).parent_path();

/// Follows the manual, with nothing but a copy of the library's folder. Example 0 is flat, and 1 is solid.
std::string manuals_example(const std::string& hash, int example = 0) {
  const ScratchFolder folder;
  std::filesystem::create_directory(folder / "shaders");
  std::filesystem::copy(source_tree / "shaders/lib", folder / "shaders/lib");
  const std::string script = replaced(manuals_block("noise-library.md", "sh"), "hash=integer", "hash=" + hash);
  EXPECT_EQ(run({"sh", "-c", "cd \"$0\"\n" + script, folder.path()}).errors, "");
  return replaced(manuals_block("noise-library.md", "glsl", example), "#include.*", contents_of(folder / "noise.glsl"));
}

TEST(NoiseLibrary, DrawsTheManualsExampleAlone) {
  const Image image = view(manuals_example("integer"), ShaderDialect::glsl330, {128, 128}, 0, 1);
  EXPECT_EQ(lowest(image), 0);
  EXPECT_GT(mean(image), 0.5);
  EXPECT_LT(largest_difference(crop(image, {{0, 0}, {64, 64}}), crop(image, {{64, 64}, {64, 64}})), 1e-3);
}

TEST(NoiseLibrary, DrawsTheManualsSolidExampleAlone) {
  const std::string example = manuals_example("integer", 1);
  const auto slice = [&](double time) { return view(example, ShaderDialect::glsl330, {128, 128}, time, 1); };
  const Image image = slice(0.25);
  EXPECT_EQ(lowest(image), 0);
  EXPECT_GT(mean(image), 0.5);
  EXPECT_LT(largest_difference(crop(image, {{0, 0}, {64, 64}}), crop(image, {{64, 64}, {64, 64}})), 1e-3);
  EXPECT_GT(mean_difference(image, slice(4.25)), 0.05);
  EXPECT_LT(largest_difference(image, slice(8.25)), 1e-3);
}

TEST(NoiseLibrary, IsValidAloneInEachVersion) {
  const std::string precision = "precision highp float;\nprecision highp int;";
  for (const int example : {0, 1}) {
    const std::string modern = manuals_example("integer", example);
    EXPECT_EQ(glslang_complaints(modern, ShaderDialect::glsl330), "");
    EXPECT_EQ(glslang_complaints(replaced(modern, "330 core", "300 es\n" + precision), ShaderDialect::es300), "");
    for (const char* hash : {"float", "sine"}) {
      const std::string old = replaced(replaced(manuals_example(hash, example), "#version.*", precision),
                                       "out vec4 frag_color;", "#define frag_color gl_FragColor");
      EXPECT_EQ(glslang_complaints(old, ShaderDialect::es100), "") << hash;
    }
  }
}

}  // namespace
}  // namespace cellsmith::test
