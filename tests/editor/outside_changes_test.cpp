// What happens when something else writes the files that are open.
#include <gmock/gmock.h>

#include "editor/model/autosave.hpp"
#include "editor/model/change_watch.hpp"
#include "support/documents.hpp"
#include "support/files.hpp"

namespace cellsmith::test {
namespace {

using editor::ChangeWatch;
using editor::Drafts;
using editor::OpenDocument;

TEST(ChangeWatch, SeesASaveThatKeepsTheSizeAndTheTime) {
  const ScratchFolder folder;
  const auto file = folder.write("a.glsl", "1");
  const auto time = std::filesystem::last_write_time(file);
  const FileStamps known{{file, FileStamp(file)}};
  EXPECT_FALSE(ChangeWatch().due(known, 0));
  std::filesystem::last_write_time(folder.write("a.glsl", "2"), time);
  EXPECT_TRUE(ChangeWatch().due(known, 0));
}

TEST(ChangeWatch, WaitsForAFileThatIsMissingOrEmptyButNotForEver) {
  const ScratchFolder folder;
  const auto file = folder.write("a.glsl", "1");
  const FileStamps known{{file, FileStamp(file)}};
  ChangeWatch watch;
  std::filesystem::remove(file);
  EXPECT_FALSE(watch.due(known, 10));
  folder.write("a.glsl", "");
  EXPECT_FALSE(watch.due(known, 10.2));
  folder.write("a.glsl", "2");
  EXPECT_TRUE(watch.due(known, 10.3));
  std::filesystem::remove(file);
  EXPECT_FALSE(watch.due(known, 20));
  EXPECT_TRUE(watch.due(known, 20 + ChangeWatch::patience));
}

TEST(Drafts, NoticeAnOutsideChangeAndAreSavedWithTheFilesLineEnds) {
  const ScratchFolder folder;
  const std::string file = folder.write("a.glsl", "\xEF\xBB\xBFone\r\n");
  Drafts drafts;
  drafts.edit(file, "one\n", "one\ntwo\n");
  drafts.look_at_files();
  EXPECT_FALSE(drafts.find(file)->outdated);
  folder.write("a.glsl", "\xEF\xBB\xBFother\r\n");
  drafts.look_at_files();
  EXPECT_EQ(*drafts.find(file), (Drafts::Draft{"one\ntwo\n", "one\n", true}));
  drafts.save(file);
  EXPECT_EQ(contents_of(file), "\xEF\xBB\xBFone\r\ntwo\r\n");
  EXPECT_EQ(drafts.find(file), nullptr);
}

TEST(Drafts, CountAsUnsavedWorkAndSurviveACrash) {
  const ScratchFolder folder;
  OpenDocument open(document_with(R"({"source": "flat"})"));
  open.drafts.edit(folder.write("a.glsl", "old"), "old", "new \xE9");
  EXPECT_TRUE(open.unsaved());
  editor::Autosave(folder / "recovery").flush(open, catalog());
  EXPECT_EQ(editor::Autosave(folder / "recovery").leftovers().at(0).open(catalog()).drafts, open.drafts);
}

class FollowedFile : public testing::Test {
 protected:
  void write_seed(int seed) const {
    folder.write("d.cellsmith", fmt::format(R"({{"cellsmith": 1, "seed": {}, "layers": []}})", seed));
  }

  ScratchFolder folder;
  std::filesystem::path file = folder.write("d.cellsmith", R"({"cellsmith": 1, "layers": []})");
  OpenDocument open{load_document(file, catalog()), file};
};

TEST_F(FollowedFile, FollowsItsFileAsOneStepToUndo) {
  write_seed(5);
  EXPECT_TRUE(open.follow_file(catalog()));
  EXPECT_EQ(open.document.seed, 5);
  EXPECT_FALSE(open.unsaved());
  open.undo();
  EXPECT_EQ(open.document.seed, 0);
}

TEST_F(FollowedFile, KeepsUnsavedChangesUntilTheUserChooses) {
  open.document.seed = 1;
  open.commit(catalog());
  write_seed(5);
  EXPECT_FALSE(open.follow_file(catalog()));
  EXPECT_TRUE(open.file_disputed());
  EXPECT_EQ(open.document.seed, 1);
  open.reload(catalog());
  EXPECT_EQ(open.document.seed, 5);
  EXPECT_FALSE(open.file_disputed());
}

TEST_F(FollowedFile, OutlivesABrokenFileAndADeletedOne) {
  folder.write("d.cellsmith", "{");
  EXPECT_FALSE(open.follow_file(catalog()));
  EXPECT_THAT(open.file_fault(), testing::HasSubstr("not JSON"));
  EXPECT_TRUE(open.unsaved());
  write_seed(5);
  EXPECT_TRUE(open.follow_file(catalog()));
  EXPECT_FALSE(open.unsaved());
  EXPECT_FALSE(open.file_disputed());
  std::filesystem::remove(file);
  EXPECT_FALSE(open.follow_file(catalog()));
  EXPECT_TRUE(open.unsaved());
}

}  // namespace
}  // namespace cellsmith::test
