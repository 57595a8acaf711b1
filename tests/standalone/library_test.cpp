#include <gtest/gtest.h>

#include <regex>

#include "standalone/hosts.hpp"
#include "support/process.hpp"
#include "support/statistics.hpp"

namespace cellsmith::test {
namespace {

const std::filesystem::path source_tree = std::filesystem::path(CELLSMITH_TESTS_FOLDER).parent_path();

std::string manuals_block(const std::string& language) {
  const std::string page = contents_of(source_tree / "docs/noise-library.md");
  const size_t start = page.find('\n', page.find("```" + language)) + 1;
  return page.substr(start, page.find("```", start) - start);
}

std::string replaced(const std::string& text, const char* pattern, const std::string& by) {
  return std::regex_replace(text, std::regex(pattern), by);
}

/// Follows the manual, with nothing but a copy of the library's folder.
std::string manuals_example(const std::string& hash) {
  const ScratchFolder folder;
  std::filesystem::create_directory(folder / "shaders");
  std::filesystem::copy(source_tree / "shaders/lib", folder / "shaders/lib");
  const std::string script = replaced(manuals_block("sh"), "hash=integer", "hash=" + hash);
  EXPECT_EQ(run({"sh", "-c", "cd \"$0\"\n" + script, folder.path()}).errors, "");
  return replaced(manuals_block("glsl"), "#include.*", contents_of(folder / "noise.glsl"));
}

TEST(NoiseLibrary, DrawsTheManualsExampleAlone) {
  const Image image = view(manuals_example("integer"), ShaderDialect::glsl330, {128, 128}, 0, 1);
  EXPECT_EQ(lowest(image), 0);
  EXPECT_GT(mean(image), 0.5);
  EXPECT_LT(largest_difference(crop(image, {{0, 0}, {64, 64}}), crop(image, {{64, 64}, {64, 64}})), 1e-3);
}

TEST(NoiseLibrary, IsValidAloneInEachVersion) {
  const std::string precision = "precision highp float;\nprecision highp int;";
  const std::string modern = manuals_example("integer");
  EXPECT_EQ(glslang_complaints(modern, ShaderDialect::glsl330), "");
  EXPECT_EQ(glslang_complaints(replaced(modern, "330 core", "300 es\n" + precision), ShaderDialect::es300), "");
  for (const char* hash : {"float", "sine"}) {
    const std::string old = replaced(replaced(manuals_example(hash), "#version.*", precision), "out vec4 frag_color;",
                                     "#define frag_color gl_FragColor");
    EXPECT_EQ(glslang_complaints(old, ShaderDialect::es100), "") << hash;
  }
}

}  // namespace
}  // namespace cellsmith::test
