// The autosave, and whether saving recovered work asks first.
#include <gmock/gmock.h>

#include "desk.hpp"

namespace cellsmith::test {
namespace {

namespace fs = std::filesystem;

class RecoveredWork : public Desk {
 protected:
  RecoveredWork() {
    write_seed(1);
    documents.open_input(file);
    open.document.seed = 2;
    open.commit(catalog());
  }

  void write_seed(int seed) const {
    folder.write("d.cellsmith", fmt::format(R"({{"cellsmith": 1, "seed": {}, "layers": []}})", seed));
  }

  void crash() { editor::Autosave(folder / "recovery").flush(open, catalog()); }

  void recover() {
    const auto leftovers = autosave.leftovers();
    documents.adopt(leftovers.at(0).open(library.catalog()));
    leftovers.at(0).discard();
  }

  /// The three files that release 1 left.
  void crash_in_release_1() const {
    folder.write("recovery/0123456789abcdef.cellsmith", R"({"cellsmith": 1, "seed": 2, "layers": []})");
    folder.write("recovery/0123456789abcdef.origin", file.string());
    folder.write("recovery/0123456789abcdef.drafts", "\xA0");
  }

  void expect_save_to_ask() {
    const std::string theirs = contents_of(file);
    documents.save();
    EXPECT_EQ(asked(), "Overwrite?");
    EXPECT_EQ(contents_of(file), theirs);
    EXPECT_EQ(open.document.seed, 2);
  }

  void expect_save_to_write() {
    documents.save();
    EXPECT_EQ(asked(), "");
    EXPECT_EQ(load_document(file, catalog()).seed, 2);
  }

  const fs::path file = folder / "d.cellsmith";
};

TEST_F(RecoveredWork, ReplacesAFileThatHasNotChanged) {
  crash();
  write_seed(1);
  recover();
  expect_save_to_write();
}

TEST_F(RecoveredWork, ReplacesAFileThatIsGone) {
  crash();
  fs::remove(file);
  recover();
  expect_save_to_write();
}

TEST_F(RecoveredWork, AsksAboutAFileThatChangedAfterTheCrashWhateverItsTime) {
  crash();
  const auto time = fs::last_write_time(file);
  write_seed(3);
  fs::last_write_time(file, time);
  recover();
  expect_save_to_ask();
}

TEST_F(RecoveredWork, AsksAboutAFileThatWasDisputedBeforeTheCrash) {
  write_seed(3);
  open.follow_file(catalog());
  crash();
  recover();
  expect_save_to_ask();
}

TEST_F(RecoveredWork, AsksAboutAFileThatCannotBeRead) {
  crash();
  folder.write("d.cellsmith", "{");
  recover();
  expect_save_to_ask();
}

TEST_F(RecoveredWork, StillAsksAfterASecondCrash) {
  crash();
  write_seed(3);
  recover();
  crash();
  recover();
  expect_save_to_ask();
}

TEST_F(RecoveredWork, RemembersThatTheFileWasOverruled) {
  write_seed(3);
  open.follow_file(catalog());
  {
    editor::Autosave crashing(folder / "recovery");
    crashing.flush(open, catalog());
    open.overrule_file();
    for (const double time : {0.0, editor::Autosave::delay}) crashing.update(open, catalog(), time);
  }
  recover();
  expect_save_to_write();
}

TEST_F(RecoveredWork, FromRelease1AlwaysAsksSinceItCannotTell) {
  crash_in_release_1();
  recover();
  crash();
  recover();
  expect_save_to_ask();
}

TEST_F(RecoveredWork, FromRelease1IsSavedAlreadyIfItsFileHoldsTheSame) {
  crash_in_release_1();
  write_seed(2);
  recover();
  EXPECT_FALSE(open.unsaved());
  EXPECT_FALSE(open.file_disputed());
}

TEST_F(RecoveredWork, GivesWayToTheFileAsOneStepToUndo) {
  crash();
  write_seed(3);
  recover();
  open.reload(catalog());
  EXPECT_EQ(open.document.seed, 3);
  open.undo();
  expect_save_to_write();
}

TEST(Autosave, KeepsUpWithALongDragAndTidiesAfterASave) {
  const ScratchFolder folder;
  editor::OpenDocument open(document_with(ramps), folder / "石.cellsmith");
  {
    editor::Autosave autosave(folder / "recovery");
    for (int tick = 0; tick <= 50; ++tick) {
      open.document.seed = tick + 1;
      autosave.update(open, catalog(), tick / 10.0);
    }
    EXPECT_TRUE(editor::Autosave(folder / "recovery").leftovers().empty());
  }
  editor::Autosave next(folder / "recovery");
  const auto leftovers = next.leftovers();
  ASSERT_EQ(leftovers.size(), 1);
  editor::OpenDocument recovered = leftovers[0].open(catalog());
  EXPECT_GE(recovered.document.seed, 40);
  EXPECT_EQ(recovered.file(), open.file());
  EXPECT_TRUE(recovered.unsaved());

  next.flush(recovered, catalog());
  leftovers[0].discard();
  recovered.save_as(recovered.file(), catalog());
  next.update(recovered, catalog(), 0);
  EXPECT_TRUE(std::filesystem::is_empty(folder / "recovery"));
}

}  // namespace
}  // namespace cellsmith::test
