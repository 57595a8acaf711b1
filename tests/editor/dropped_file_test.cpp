#include "editor/actions/dropped_file.hpp"

#include "desk.hpp"

namespace cellsmith::test {
namespace {

class DroppedFile : public Desk {
 protected:
  DroppedFile() { open_layers(R"({"source": "flat"})"); }

  void drop(std::string_view text) {
    take_dropped_file(folder.write("dropped.cellsmith", text), dialogs, sources, documents);
  }
};

TEST_F(DroppedFile, CancelsTheDialogsAboutTheDocumentThatItReplaces) {
  documents.save_as();
  dialogs.ask_to_overwrite("", [] { FAIL() << "nobody answered"; });
  drop(text_with(""));
  EXPECT_EQ(asked(), "");
  EXPECT_EQ(open.title(), "dropped");
}

TEST_F(DroppedFile, AsksAboutUnsavedChanges) {
  open.document.seed = 5;
  drop(text_with(""));
  EXPECT_EQ(asked(), "Save your changes?");
  EXPECT_EQ(open.document.seed, 5);
}

TEST_F(DroppedFile, ThatCannotBeReadChangesNothing) {
  drop("{");
  EXPECT_EQ(asked(), "That did not work");
  EXPECT_EQ(open.title(), "d");
}

TEST_F(DroppedFile, GoesToABrowserThatAsksForOne) {
  sources.add_shader_file();
  drop(text_with(""));
  EXPECT_EQ(asked(), "Choose a shader");
  EXPECT_EQ(open.title(), "d");
}

}  // namespace
}  // namespace cellsmith::test
