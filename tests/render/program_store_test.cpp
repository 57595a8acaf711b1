#include "render/program_store.hpp"

#include <gmock/gmock.h>

#include <array>
#include <chrono>
#include <thread>

#include "cellsmith/gl/headless_context.hpp"
#include "gl/driver.hpp"
#include "render/pipeline.hpp"
#include "support/documents.hpp"
#include "support/process.hpp"

namespace cellsmith::test {
namespace {

class ProgramFiles : public testing::Test {
 protected:
  ScratchFolder scratch;
  ProgramFolder folder{scratch.path()};
  const gl::ProgramBinary binary{0x875F, std::string("some\0bytes\r\n", 12)};
};

TEST_F(ProgramFiles, GiveBackWhatWasWrittenUnderThatNameAlone) {
  EXPECT_EQ(folder.read("one"), std::nullopt);
  folder.write("one", binary);
  EXPECT_EQ(ProgramFolder(scratch.path()).read("one"), binary);
  EXPECT_THAT(scratch.names(), testing::SizeIs(1));
  // As if their files' names were the same.
  for (const char* other : {"two", "on", "one0"}) {
    std::filesystem::copy_file(folder.file_for("one"), folder.file_for(other));
    EXPECT_EQ(folder.read(other), std::nullopt) << other;
  }
}

TEST_F(ProgramFiles, AreNotFoundIfCutShortOrChangedAnywhere) {
  folder.write("one", binary);
  const std::string whole = contents_of(folder.file_for("one"));
  const auto finds = [&](const std::string& bytes) {
    scratch.write(folder.file_for("one").filename(), bytes);
    return folder.read("one").has_value();
  };
  for (size_t at = 0; at < whole.size(); ++at) {
    std::string flipped = whole;
    flipped[at] ^= 4;
    EXPECT_FALSE(finds(flipped)) << at;
    EXPECT_FALSE(finds(whole.substr(0, at))) << at;
  }
  EXPECT_FALSE(finds(whole + "\n"));
  EXPECT_TRUE(finds(whole));
}

TEST_F(ProgramFiles, StayWithinTheBudgetAndTheLeastRecentlyUsedGoFirst) {
  constexpr std::uintmax_t budget = 20000;
  const ProgramFolder small(scratch.path(), budget);
  const gl::ProgramBinary large{1, std::string(1000, 'x')};
  const auto notes = scratch.write("notes.txt", "");
  const auto long_ago = std::filesystem::file_time_type::clock::now() - std::chrono::hours(1000);
  std::filesystem::last_write_time(notes, long_ago);
  for (int i = 0; i < 50; ++i) {
    small.write(std::to_string(i), large);
    std::filesystem::last_write_time(small.file_for(std::to_string(i)), long_ago + std::chrono::hours(i + 1));
    ASSERT_EQ(small.read("0"), large) << i;
    std::uintmax_t total = 0;
    for (const std::string& name : scratch.names()) total += std::filesystem::file_size(scratch / name);
    ASSERT_LE(total, budget);
  }
  EXPECT_EQ(small.read("30"), std::nullopt);
  EXPECT_EQ(small.read("40"), large);
  EXPECT_TRUE(std::filesystem::exists(notes));
}

TEST_F(ProgramFiles, AreWholeOrAbsentWhileOthersWriteAndTrim) {
  const auto churn = [&] {
    const ProgramFolder own(scratch.path(), 80000);
    for (int turn = 0; turn < 100; ++turn) {
      const auto letter = static_cast<char>('a' + turn * 7 % 12);
      const gl::ProgramBinary wanted{1, std::string(9000, letter)};
      EXPECT_EQ(own.read({letter}).value_or(wanted), wanted);
      own.write({letter}, wanted);
    }
  };
  std::array threads{std::thread(churn), std::thread(churn), std::thread(churn)};
  for (std::thread& thread : threads) thread.join();
  EXPECT_THAT(scratch.names(), testing::Each(testing::Not(testing::StartsWith("new"))));
}

class StoredPrograms : public testing::Test {
 protected:
  void SetUp() override {
    renderer();
    if (!gl::offers_program_binaries()) GTEST_SKIP() << "this driver has no format for binaries";
  }

  static std::string fragment(int level) {
    return fmt::format("#version 330\nuniform float k; out vec4 c; void main() {{ c = vec4(k * {}.0); }}", level);
  }

  /// The program must draw that level.
  void build(ProgramStore& store, int level) const {
    const gl::Program program = store.build(vertex, fragment(level));
    program.use();
    program.set("k", 0.5F);
    const gl::Texture target({1, 1}, GL_R32F);
    Image pixel({1, 1}, 1);
    renderer().pipeline().draw(target, {.size{1, 1}});
    renderer().pipeline().read(target, {.size{1, 1}}, pixel);
    EXPECT_EQ(pixel.values[0], level / 2.0);
  }

  /// As a new process would.
  ProgramStore::Counts build_afresh(const ProgramFolder& folder) const {
    ProgramStore store;
    store.use_folder(folder);
    build(store, 3);
    return store.counts();
  }

  const std::string vertex =
      "#version 330\nlayout(location = 0) in vec2 p; void main() { gl_Position = vec4(p, 0, 1); }";
  ScratchFolder scratch;
};

TEST_F(StoredPrograms, AreLoadedByAnotherContext) {
  ProgramStore store;
  std::thread([&] {
    const HeadlessContext other;
    store.build(vertex, fragment(3));
  }).join();
  build(store, 3);
  EXPECT_THAT(store.counts(), testing::FieldsAre(1, 1));
  build(store, 4);
  EXPECT_THAT(store.counts(), testing::FieldsAre(2, 1));
}

TEST_F(StoredPrograms, AreForgottenPastTheBudget) {
  ProgramStore store(1);
  for (const int level : {3, 4, 4, 3}) build(store, level);
  EXPECT_THAT(store.counts(), testing::FieldsAre(3, 1));
}

TEST_F(StoredPrograms, ThatTheDriverRefusesAreCompiledAndReplaced) {
  const ProgramFolder folder(scratch / "not/yet");
  EXPECT_THAT(build_afresh(folder), testing::FieldsAre(1, 0));
  const std::string name = program_name(vertex, fragment(3));
  EXPECT_THAT(name, testing::HasSubstr(gl::gpu_name()));
  const gl::ProgramBinary sound = folder.read(name).value_or(gl::ProgramBinary());
  for (const gl::ProgramBinary& refused :
       {gl::ProgramBinary{sound.format + 1, sound.bytes}, {sound.format, std::string(sound.bytes.size(), 'x')}}) {
    folder.write(name, refused);
    EXPECT_THAT(build_afresh(folder), testing::FieldsAre(1, 0));
    EXPECT_THAT(build_afresh(folder), testing::FieldsAre(0, 1));
  }
}

TEST_F(StoredPrograms, AreCompiledEachTimeIfTheFolderCannotBeWritten) {
  const ProgramFolder folder(scratch.write("file", "") / "programs");
  for (int run = 0; run < 2; ++run) EXPECT_THAT(build_afresh(folder), testing::FieldsAre(1, 0));
  EXPECT_THAT(scratch.names(), testing::ElementsAre("file"));
}

TEST_F(StoredPrograms, ReachTheDiskFromTheLibraryOnlyWhenAskedFor) {
  const auto render = [](const char* source) {
    Renderer().render({.size{4, 4}, .layers{{.noise{.source = source}}}}, Map::height);
  };
  keep_programs_in(scratch.path());
  render("white");
  keep_programs_in({});
  const std::vector<std::string> names = scratch.names();
  EXPECT_THAT(names, testing::Not(testing::IsEmpty()));
  render("value");
  EXPECT_EQ(scratch.names(), names);
}

TEST_F(StoredPrograms, AreKeptInTheUsersCacheByTheCommandLineUnlessItIsOff) {
  const auto input = scratch.write("in.cellsmith", text_with(R"({"source": "white"})"));
  const auto render = [&](const std::optional<std::string>& setting) {
    const Outcome outcome =
        run_program({"render", input.string(), "-o", (scratch / "out.png").string()},
                    {{"XDG_CACHE_HOME", scratch.path().string()}, {"CELLSMITH_PROGRAM_CACHE", setting}});
    EXPECT_EQ(outcome.status, 0) << outcome.errors;
    return contents_of(scratch / "out.png");
  };
  const std::string picture = render("off");
  EXPECT_FALSE(std::filesystem::exists(scratch / "cellsmith"));
  for (int run = 0; run < 2; ++run) EXPECT_EQ(render(std::nullopt), picture);
  EXPECT_FALSE(std::filesystem::is_empty(scratch / "cellsmith/programs"));
  EXPECT_EQ(render((scratch / "elsewhere").string()), picture);
  EXPECT_FALSE(std::filesystem::is_empty(scratch / "elsewhere"));
}

}  // namespace
}  // namespace cellsmith::test
