#include "base/files.hpp"

#include <gmock/gmock.h>
#include <sys/stat.h>

#include "support/documents.hpp"
#include "support/file_size_limit.hpp"
#include "support/files.hpp"

namespace cellsmith::test {
namespace {

namespace fs = std::filesystem;
using testing::ElementsAre;
using testing::HasSubstr;

TEST(PendingFile, LeavesTheTargetAloneUntilItIsCommitted) {
  const ScratchFolder folder;
  const fs::path path = folder.write("file", "old");
  PendingFile file(path);
  file.write("new");
  file.close();
  EXPECT_EQ(contents_of(path), "old");
  file.commit();
  EXPECT_EQ(contents_of(path), "new");
  EXPECT_THAT(folder.names(), ElementsAre("file"));
}

TEST(PendingFile, LeavesNoTraceWhenAbandoned) {
  const ScratchFolder folder;
  PendingFile(folder / "file").write("new");
  EXPECT_THAT(folder.names(), ElementsAre());
}

TEST(PendingFile, KeepsTheOldFileAndLeavesNoLitterWhenAWriteFails) {
  // The short one fails only when its buffer is flushed.
  for (const size_t bytes : {200, 1 << 20}) {
    const ScratchFolder folder;
    const fs::path path = folder.write("file", "old");
    const std::string message = error_of([&] {
      const FileSizeLimit limit(100);
      write_file(path, std::string(bytes, 'x'));
    });
    EXPECT_EQ(message, "cannot write " + path.string() + ": File too large");
    EXPECT_EQ(contents_of(path), "old");
    EXPECT_THAT(folder.names(), ElementsAre("file"));
  }
}

TEST(PendingFile, WritesThroughALinkAndKeepsPermissions) {
  const ScratchFolder folder;
  constexpr fs::perms private_file = fs::perms::owner_read | fs::perms::owner_write;
  fs::permissions(folder.write("real", "old"), private_file);
  fs::create_symlink("real", folder / "link");
  write_file(folder / "link", "new");
  EXPECT_TRUE(fs::is_symlink(folder / "link"));
  EXPECT_EQ(contents_of(folder / "real"), "new");
  EXPECT_EQ(fs::status(folder / "real").permissions(), private_file);
}

TEST(PendingFile, WritesThroughALinkToAFileThatDoesNotExistYet) {
  const ScratchFolder folder;
  fs::create_symlink("real", folder / "link");
  write_file(folder / "link", "new");
  EXPECT_TRUE(fs::is_symlink(folder / "link"));
  EXPECT_THAT(folder.names(), ElementsAre("link", "real"));
}

TEST(PendingFile, TakesTheLongestNameAndAnyLetters) {
  const ScratchFolder folder;
  for (const std::string& name : {std::string(255, 'n'), std::string("石畳 é.png")}) {
    write_file(folder / name, "new");
    EXPECT_EQ(contents_of(folder / name), "new");
  }
}

TEST(PendingFile, SaysWhyATargetCannotBeWritten) {
  const ScratchFolder folder;
  fs::permissions(folder.write("locked", "old"), fs::perms::owner_read);
  fs::create_symlink("circle", folder / "circle");
  EXPECT_THAT(error_of([&] { write_file(folder / "locked", ""); }), HasSubstr("locked: the file is read-only"));
  EXPECT_THAT(error_of([&] { write_file(folder / "absent/file", ""); }), HasSubstr("file: its folder does not exist"));
  EXPECT_THAT(error_of([&] { write_file(folder.path(), ""); }), HasSubstr("it is a folder"));
  EXPECT_THAT(error_of([&] { write_file(folder / "circle", ""); }), HasSubstr("circle: Too many levels"));
  EXPECT_THAT(folder.names(), ElementsAre("circle", "locked"));
}

TEST(PendingFiles, ShareOneStagingFolderAndRestoreATargetThatTwoOfThemHad) {
  const ScratchFolder folder;
  fs::create_symlink(folder.write("a", "old"), folder / "link");
  {
    PendingFiles files;
    for (const char* name : {"a", "link", "z"}) files.add(folder / name).write("new");
    EXPECT_EQ(folder.names().size(), 3);
    folder.write("z/in the way", "");
    EXPECT_THAT(error_of([&] { files.commit(); }), HasSubstr("z: Is a directory"));
  }
  EXPECT_EQ(contents_of(folder / "a"), "old");
  EXPECT_THAT(folder.names(), ElementsAre("a", "link", "z"));
}

TEST(ReadFile, ReadsUpToItsLimitAndNamesTheFileItCannot) {
  const ScratchFolder folder;
  const std::string bytes(128 << 10, '\0');
  EXPECT_EQ(read_file(folder.write("full", bytes), bytes.size()), bytes);
  EXPECT_EQ(read_file(folder.write("empty", ""), 10), "");
  EXPECT_THAT(error_of([&] { read_file(folder.write("over", bytes + "x"), bytes.size()); }),
              HasSubstr("over: the file is larger than the limit of 128 KiB"));
  EXPECT_THAT(error_of([&] { read_file(folder / "absent", 10); }), HasSubstr("absent: No such file"));
  EXPECT_THAT(error_of([&] { read_file(folder.path(), 10); }), HasSubstr("Is a directory"));
}

TEST(ReadOrdinaryFile, RefusesAPipeWithoutWaitingForAWriter) {
  const ScratchFolder folder;
  ASSERT_EQ(mkfifo((folder / "pipe").c_str(), S_IRWXU), 0);
  EXPECT_THAT(error_of([&] { read_ordinary_file(folder / "pipe", 10); }),
              HasSubstr("pipe: it is not an ordinary file"));
  EXPECT_THAT(error_of([&] { read_ordinary_file(folder / "absent", 10); }), HasSubstr("absent: No such file"));
  EXPECT_EQ(read_ordinary_file(folder.write("file", "bytes"), 10), "bytes");
}

}  // namespace
}  // namespace cellsmith::test
