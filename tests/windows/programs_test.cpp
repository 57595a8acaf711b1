#include <gmock/gmock.h>

#include <regex>

#include "editor/window/desktop.hpp"
#include "wine.hpp"

namespace cellsmith::test {
namespace {

using testing::HasSubstr;

std::string headers_of(const char* name) {
  return run({"x86_64-w64-mingw32-objdump", "--private-headers", package_folder() / name}).output;
}

TEST(Programs, OnlyTheOneForAPromptAsksForAConsole) {
  EXPECT_THAT(headers_of("cellsmith.exe"), HasSubstr("(Windows GUI)"));
  EXPECT_THAT(headers_of("cellsmith.com"), HasSubstr("(Windows CUI)"));
}

TEST(Programs, NeedOnlyWhatEveryWindowsHas) {
  const std::regex library(R"(DLL Name: (\w+))");
  for (const char* name : {"cellsmith.exe", "cellsmith.com"}) {
    const std::string headers = headers_of(name);
    const std::vector<std::string> needed(std::sregex_token_iterator(headers.begin(), headers.end(), library, 1), {});
    EXPECT_THAT(needed, testing::Contains("KERNEL32"));
    EXPECT_THAT(needed, testing::IsSubsetOf({"KERNEL32", "msvcrt", "USER32", "GDI32", "SHELL32", "ole32", "ADVAPI32",
                                             "DWrite", "SETUPAPI"}));
  }
}

TEST(Programs, AskALaptopForItsFasterGpu) {
  EXPECT_THAT(headers_of("cellsmith.exe"),
              AllOf(HasSubstr("NvOptimusEnablement"), HasSubstr("AmdPowerXpressRequestHighPerformance")));
}

TEST(Programs, APromptPrintsPipesAndGetsTheStatus) {
  const ScratchFolder folder;
  const std::string script = folder.write("script.bat",
                                          "@echo off\r\n"
                                          "cellsmith list presets | find \"cobblestones\"\r\n"
                                          "cellsmith render preset:absent -o a.png\r\n"
                                          "echo failed %errorlevel%\r\n"
                                          "cellsmith render --nonsense 2>NUL\r\n"
                                          "echo misused %errorlevel%\r\n");
  const Outcome outcome = run(in_folder(package_folder(), {"wine", "cmd", "/c", windows_path(script)}));
  EXPECT_THAT(outcome.output,
              AllOf(testing::StartsWith("cobblestones"), HasSubstr("failed 1"), HasSubstr("misused 2")));
  EXPECT_THAT(outcome.errors,
              AllOf(testing::StartsWith("cellsmith: "), HasSubstr("absent"), Not(HasSubstr("nonsense"))));
}

TEST(Programs, TheOneWithNoConsoleServesAScriptThatTakesItsOutput) {
  const std::string exe = package_folder() / "cellsmith.exe";
  EXPECT_EQ(run({"wine", exe, "list", "presets"}).output, run({CELLSMITH_BUILT_PROGRAM, "list", "presets"}).output);
  const Outcome outcome = run({"wine", exe, "check", "石.cellsmith"});
  EXPECT_EQ(outcome.status, 1);
  EXPECT_THAT(outcome.errors, HasSubstr("石.cellsmith"));
}

TEST(Programs, AFailureAfterADoubleClickShowsAMessageBox) {
  Process shell({"wine", "start", "/wait", "/unix", package_folder() / "cellsmith.exe", "missing.cellsmith"});
  ASSERT_TRUE(eventually([] { return shows_a_window("^Cellsmith$"); }));
  close_programs();
  const Outcome outcome = shell.wait();
  EXPECT_EQ(outcome.status, 1);
  EXPECT_EQ(outcome.errors, "");
}

}  // namespace
}  // namespace cellsmith::test
