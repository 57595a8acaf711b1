#include <fcntl.h>
#include <gmock/gmock.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <cstdlib>

#include "cellsmith/export/export.hpp"
#include "support/process.hpp"
#include "wall.hpp"

namespace cellsmith::test {
namespace {

class MatchCommand : public testing::Test {
 protected:
  MatchCommand() {
    save_image(photo_of(changed(wall(), {"brick color=#406080"}), 96), folder_ / "photo.png");
    save_document(wall(), folder_ / "wall.cellsmith", catalog());
  }

  std::vector<std::string> command(std::vector<std::string> words) const {
    words.insert(words.begin(), "match");
    return program_in(folder_.path(), std::move(words));
  }

  void expect_refusal(const std::vector<std::string>& words, int status, const std::string& message) const {
    const Outcome outcome = run(command(words));
    EXPECT_EQ(outcome.status, status) << message;
    EXPECT_THAT(outcome.errors, testing::HasSubstr(message));
  }

  ScratchFolder folder_;
};

TEST_F(MatchCommand, WritesTheThreeBestWhenAsked) {
  const Outcome outcome = run(command({"photo.png", "-o", "a.cellsmith", "--seconds", "1", "--all"}));
  ASSERT_EQ(outcome.status, 0) << outcome.errors;
  EXPECT_THAT(outcome.output,
              testing::MatchesRegex("1\\. [a-z-]+, [0-9]+% alike: a.cellsmith\n2.*a-2.cellsmith\n3.*a-3.cellsmith\n"));
  EXPECT_THAT(folder_.names(),
              testing::ElementsAre("a-2.cellsmith", "a-3.cellsmith", "a.cellsmith", "photo.png", "wall.cellsmith"));
  EXPECT_THAT(contents_of(folder_ / "a.cellsmith"), testing::Not(testing::HasSubstr("photo.png")));
  EXPECT_FALSE(load_document(folder_ / "a-3.cellsmith", catalog()).controls.empty());
}

TEST_F(MatchCommand, ShowsTheBestSoFarOnATerminalAndWritesItOnCtrlC) {
  const int terminal = posix_openpt(O_RDWR | O_NOCTTY);
  ASSERT_TRUE(terminal >= 0 && grantpt(terminal) == 0 && unlockpt(terminal) == 0);
  std::vector<std::string> words = command({"photo.png", "-o", "a.cellsmith", "--from", "wall.cellsmith"});
  words.insert(words.begin(), {"sh", "-c", R"(exec "$@" 2>"$0")", ptsname(terminal)});
  Process process(words);
  for (std::string shown; shown.find("best: your document") == std::string::npos;) {
    std::array<char, 256> bytes{};
    const ssize_t count = read(terminal, bytes.data(), bytes.size());
    ASSERT_GT(count, 0) << shown;
    shown.append(bytes.data(), count);
  }
  process.signal(SIGINT);
  EXPECT_EQ(process.wait().status, 0);
  close(terminal);
  const Color color = std::get<Color>(load_document(folder_ / "a.cellsmith", catalog()).controls[2].value);
  EXPECT_GT(color.blue, color.red);
}

TEST_F(MatchCommand, RefusesBadArgumentsAndKeepsItsInputs) {
  std::filesystem::create_symlink("photo.png", folder_ / "b-2.cellsmith");
  expect_refusal({"photo.png", "-o", "photo.png"}, 2, "must end in .cellsmith");
  expect_refusal({"photo.png", "-o", "a.cellsmith", "--seconds", "0"}, 2, "from 1 to 3600");
  expect_refusal({"photo.png", "-o", "b.cellsmith", "--all"}, 1, "b-2.cellsmith is the input file");
  expect_refusal({"photo.png", "-o", "./wall.cellsmith", "--from", "wall.cellsmith"}, 1, "would be lost");
  expect_refusal({"photo.png", "-o", "none/a.cellsmith"}, 1, "none");
  expect_refusal({"none.jpg", "-o", "a.cellsmith"}, 1, "none.jpg");
  EXPECT_THAT(folder_.names(), testing::ElementsAre("b-2.cellsmith", "photo.png", "wall.cellsmith"));
  EXPECT_EQ(load_document(folder_ / "wall.cellsmith", catalog()), wall());
}

}  // namespace
}  // namespace cellsmith::test
