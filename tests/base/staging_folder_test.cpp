#include "base/staging_folder.hpp"

#include <gmock/gmock.h>

#include <csignal>

#include "base/files.hpp"
#include "support/files.hpp"

namespace cellsmith::test {
namespace {

namespace fs = std::filesystem;
using testing::ElementsAre;

const std::string staging_name = ".cellsmith-0123456789abcdef";

/// Dies halfway through replacing two files: "done" is new, and "midway" has been moved aside.
void die_while_replacing(const ScratchFolder& folder) {
  StagingFolder staging(folder.path());
  for (const char* name : {"done", "midway"}) fs::rename(folder / name, staging.place_for_old(folder / name));
  folder.write("done", "new");
  folder.write(staging.place_for_new(), "new");
  std::raise(SIGKILL);
}

TEST(StagingFolderDeathTest, OneThatAKillLeftIsClearedAndNoOldFileIsLost) {
  const ScratchFolder folder;
  for (const char* name : {"done", "midway"}) folder.write(name, "old");
  ASSERT_EXIT(die_while_replacing(folder), testing::KilledBySignal(SIGKILL), "");
  ASSERT_THAT(folder.names(), ElementsAre(testing::Truly(names_staging_folder), "done"));
  write_file(folder / "next", "");
  EXPECT_THAT(folder.names(), ElementsAre("done", "midway", "next"));
  EXPECT_EQ(contents_of(folder / "done"), "new");
  EXPECT_EQ(contents_of(folder / "midway"), "old");
}

TEST(StagingFolder, OneInUseIsLeftAlone) {
  const ScratchFolder folder;
  PendingFile first(folder / "first");
  first.write("kept");
  write_file(folder / "second", "");
  first.commit();
  EXPECT_EQ(contents_of(folder / "first"), "kept");
}

TEST(StagingFolder, OneThatIsNotLockedYetIsLeftAloneUntilItIsOld) {
  const ScratchFolder folder;
  fs::create_directory(folder / staging_name);
  write_file(folder / "a", "");
  EXPECT_THAT(folder.names(), ElementsAre(staging_name, "a"));
  fs::last_write_time(folder / staging_name, fs::file_time_type::clock::now() - std::chrono::hours(2));
  write_file(folder / "a", "");
  EXPECT_THAT(folder.names(), ElementsAre("a"));
}

TEST(StagingFolder, WhatOnlyLooksLikeOneIsLeftAlone) {
  const ScratchFolder folder;
  const std::vector<std::string> kept{".cellsmith-mine/new/0",      ".cellsmith-0123456789abcdeg/new/0",
                                      staging_name + ".copy/new/0", ".cellsmith-1111111111111111",
                                      staging_name + "/notes.txt",  "elsewhere/new/0"};
  for (const std::string& name : kept) folder.write(name, "mine");
  folder.write(staging_name + "/new/0", "");
  fs::create_directory_symlink("../elsewhere/new", folder / staging_name / "old");
  fs::create_directory_symlink("elsewhere", folder / ".cellsmith-2222222222222222");
  write_file(folder / "a", "");
  for (const std::string& name : kept) EXPECT_EQ(contents_of(folder / name), "mine");
  EXPECT_FALSE(fs::exists(folder / staging_name / "new"));
}

}  // namespace
}  // namespace cellsmith::test
