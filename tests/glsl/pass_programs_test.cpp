// Mesa accepts more than GLSL 3.30 promises, so glslang reads what a GPU's driver is given.
#include <fmt/format.h>
#include <gtest/gtest.h>

#include <set>

#include "base/embedded.hpp"
#include "document/domains.hpp"
#include "glsl/compose/expanded_shader.hpp"
#include "glsl/compose/pass_shader.hpp"
#include "glsl/compose/program_text.hpp"
#include "glsl/text/specialise.hpp"
#include "plan/planner.hpp"
#include "support/documents.hpp"
#include "support/files.hpp"
#include "support/frozen.hpp"
#include "support/process.hpp"

namespace cellsmith::test {
namespace {

class PassPrograms : public testing::Test {
 protected:
  void add(const ShaderText& text, std::string_view extension) {
    if (!text.imports.empty() || !seen_.insert(text.head + text.body).second) return;
    const std::string name = fmt::format("{}{}", seen_.size(), extension);
    command_.push_back(folder_.write(name, specialised(ExpandedShader(text, library_).text())));
  }

  void add(const Plan& plan) {
    for (const Pass& pass : plan.passes) {
      if (pass.own_plan) add(*pass.own_plan);
      if (!pass.drawn() || std::holds_alternative<MapPass>(pass.work) || std::holds_alternative<BlankPass>(pass.work))
        continue;
      // So few rows that most programs take their numbers both ways.
      const ProgramText text =
          program_text(pass_shader(plan, pass, catalog(), [](const Pass&) { return 0.5; }), {.varying_rows = 2});
      add(text.vertex, ".vert");
      add(text.fragment, ".frag");
    }
  }

  void expect_valid(size_t at_least) const {
    EXPECT_GE(seen_.size(), at_least);
    const Outcome outcome = run(command_);
    EXPECT_TRUE(outcome.status == 0 && outcome.output.find("WARNING") == std::string::npos) << outcome.output;
  }

 private:
  ShaderLibrary library_;
  ScratchFolder folder_;
  std::set<std::string> seen_;
  Words command_{"glslangValidator"};
};

TEST_F(PassPrograms, OfTheFrozenDocumentsAreValidWithoutTheirDeadCode) {
  for (const std::filesystem::path& file : frozen_files()) {
    const Document document = load_document(file, catalog());
    add(plan_maps(document, maps_of(document.domain), catalog(), {Purpose::preview}));
  }
  expect_valid(200);
}

TEST_F(PassPrograms, ThatAreWholeFilesAreValidWithoutTheirDeadCode) {
  constexpr std::string_view root = "shaders/";
  for (const EmbeddedFile& file : embedded_files()) {
    if (file.path.starts_with(root) && !file.path.ends_with(".glsl"))
      add({fmt::format("#include \"{}\"\n", file.path.substr(root.size()))}, file.path.substr(file.path.rfind('.')));
  }
  expect_valid(20);
}

}  // namespace
}  // namespace cellsmith::test
