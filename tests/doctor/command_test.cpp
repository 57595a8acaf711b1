#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "base/embedded.hpp"
#include "doctor/pictures.hpp"
#include "doctor/report_text.hpp"
#include "glsl/text/lines.hpp"
#include "support/process.hpp"

namespace cellsmith::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;

class Doctor : public testing::Test {
 protected:
  /// Writes a built-in shader into the folder, with `inserted` after the brace that opens one of its functions.
  void change_shader(const std::string& file, const std::string& function, const std::string& inserted) const {
    std::string text(embedded_file("shaders/" + file));
    folder.write(file, text.insert(text.find('{', text.find(function)) + 1, inserted));
  }

  ScratchFolder folder;
  const std::string input =
      folder.write("flat.cellsmith", R"({"cellsmith": 2, "size": 4, "layers": [{"source": "flat"}]})");
};

TEST_F(Doctor, PassesASoundDriverAndSaysWhatABugReportNeeds) {
  const Outcome outcome = run_program({"doctor"});
  EXPECT_EQ(outcome.status, 0) << outcome.output << outcome.errors;
  EXPECT_THAT(outcome.output, testing::StartsWith("Cellsmith " CELLSMITH_VERSION));
  for (const char* line :
       {"\n  [0-9] +in use +[a-zA-Z]", "\n  OpenGL +[34]\\.[0-9]", "\n  GLSL +[34]\\.[0-9]", "\n  robustness +(yes|no)",
        "\n  program binaries +(yes|no)", "\n  texture side +[0-9]+ +8192 +ok",
        "\n  cellular f2-f1 +[0-9]+ ms +[0-9.]+ +[0-9.]+ ms", "\n  integer-hash .* 0.00 +0.00 +0.0% ", "\nNo faults"})
    EXPECT_THAT(outcome.output, testing::ContainsRegex(line));
  EXPECT_THAT(outcome.output, testing::Not(HasSubstr("changed shaders")));
  for (const std::string_view line : split_lines(outcome.output)) EXPECT_LE(line.size(), doctor::report_columns);
}

TEST_F(Doctor, NamesAPictureThatIsSlightlyWrongAndOneThatFailsAndGoesOn) {
  // A 150th of a pixel.
  change_shader("sources/waves.glsl", "waves_noise(", " p.x += 0.0005;");
  change_shader("sources/weave.glsl", "weave_noise(", " not_declared = 1;");
  const Outcome outcome = run_program({"doctor", "--json", "--shaders", folder.path()});
  EXPECT_EQ(outcome.status, 1);
  EXPECT_THAT(outcome.errors, HasSubstr("cellsmith: doctor found 2 faults: waves, weave\n"));
  const auto report = nlohmann::json::parse(outcome.output);
  EXPECT_EQ(report["ok"], false);
  EXPECT_EQ(report["faults"].dump(), R"(["waves","weave"])");
  EXPECT_EQ(report["system"]["changed_shaders"].dump(), R"(["sources/waves.glsl","sources/weave.glsl"])");
  ASSERT_EQ(report["pictures"].size(), doctor::frozen_pictures().size());
  std::map<std::string, nlohmann::json> pictures;
  for (const auto& picture : report["pictures"]) pictures[picture["name"]] = picture;
  EXPECT_GT(pictures["waves"]["share_off"], 0.1);
  EXPECT_LT(pictures["waves"]["worst"], 4);
  EXPECT_THAT(pictures["weave"]["error"], AllOf(HasSubstr("sources/weave.glsl:"), HasSubstr("not_declared")));
}

TEST_F(Doctor, SaysWhatItCanWithNoContext) {
  const Outcome old =
      run_program({"doctor"}, {{"MESA_GL_VERSION_OVERRIDE", "3.0"},
                               {"__EGL_VENDOR_LIBRARY_FILENAMES", "/usr/share/glvnd/egl_vendor.d/50_mesa.json"}});
  EXPECT_EQ(old.status, 1);
  EXPECT_THAT(old.output,
              AllOf(HasSubstr("MESA_GL_VERSION_OVERRIDE=3.0"), HasSubstr("unusable: its driver has no OpenGL"),
                    HasSubstr("Update your graphics driver"), HasSubstr("1 fault: no context.")));

  folder.write("libEGL.so.1", "not a library");
  const Outcome missing = run_program({"doctor", "--json"}, {{"LD_LIBRARY_PATH", folder.path()}});
  EXPECT_EQ(missing.status, 1);
  const auto report = nlohmann::json::parse(missing.output);
  EXPECT_THAT(report["error"], HasSubstr("libEGL.so.1 is missing"));
  EXPECT_EQ(report["gpu"], nullptr);
  EXPECT_EQ(report["version"], CELLSMITH_VERSION);
}

using GpuOption = Doctor;

TEST_F(GpuOption, ChoosesByWhatDoctorListsAndJsonNamesTheChoice) {
  const auto gpus = nlohmann::json::parse(run_program({"doctor", "--json", "--gpu", "none such"}).output)["gpus"];
  const auto software =
      std::find_if(gpus.begin(), gpus.end(), [](const auto& gpu) { return gpu.value("software", false); });
  ASSERT_NE(software, gpus.end());
  const auto used = [&](const char* command, const char* output, const std::string& gpu) {
    return nlohmann::json::parse(
        run_program({command, input, "-o", folder / output, "--map", "height", "--json", "--gpu", gpu}).output)["gpu"];
  };
  EXPECT_EQ(used("render", "a.png", software->at("number").dump()), software->at("name"));
  EXPECT_EQ(used("render", "a.png", "PIPE"), software->at("name"));
  EXPECT_EQ(used("export", "maps", "software"), software->at("name"));
}

TEST_F(GpuOption, IsHeededByEverySubcommandThatDraws) {
  const std::vector<std::vector<std::string>> commands{
      {"render", input, "-o", folder / "a.png"},
      {"render", input, "-o", folder / "a.png", "--lit", "plane"},
      {"export", input, "-o", folder / "maps"},
      {"shader", input, "-o", folder / "a.html"},
      {"match", CELLSMITH_TESTS_FOLDER "/frozen/format-1/presets/rock.color.png", "-o", folder / "a.cellsmith"},
      {"points", input},
      {"check", input}};
  for (std::vector<std::string> words : commands) {
    words.insert(words.end(), {"--gpu", "99"});
    const Outcome outcome = run_program(words);
    EXPECT_EQ(outcome.status, 1) << words[0];
    EXPECT_THAT(outcome.errors, AllOf(HasSubstr(R"(no working GPU fits "99")"), HasSubstr("in software"))) << words[0];
  }
  EXPECT_THAT(folder.names(), testing::ElementsAre("flat.cellsmith"));
  EXPECT_EQ(run_program({"check", input, "--gpu", " "}).status, 2);
}

}  // namespace
}  // namespace cellsmith::test
