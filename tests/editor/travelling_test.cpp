// Documents that come from Windows, or go there.
#include <gmock/gmock.h>

#include "cellsmith/export/export.hpp"
#include "desk.hpp"
#include "editor/model/export_memory.hpp"
#include "editor/model/missing_files.hpp"
#include "export/file_names.hpp"
#include "export/gather.hpp"
#include "support/process.hpp"

namespace cellsmith::test {
namespace {

namespace fs = std::filesystem;
using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

class Travelling : public Desk {
 protected:
  fs::path write_picture(const std::string& name) const {
    save_image(Image({1, 1}, 3), folder.write(name, ""));
    return folder / name;
  }

  std::vector<fs::path> missing() const { return editor::missing_files(open.document, library.catalog()); }

  std::string saved_text() {
    documents.save();
    return contents_of(open.file());
  }

  static constexpr const char* white = "void main() { gl_FragColor = vec4(1.0); }\n";
};

TEST_F(Travelling, BackslashesAndAnotherCaseOpenAndAreCorrected) {
  write_picture("Maps/Rock.png");
  folder.write("lib/Gain.glsl", "#define GAIN 1.0\n");
  folder.write("code/a.frag", "#include \"..\\LIB\\gain.glsl\"\nvoid main() { gl_FragColor = vec4(GAIN); }\n");
  open_layers(R"({"source": "maps\\rock.PNG"}, {"source": "Code\\a.frag"})");
  EXPECT_THAT(missing(), IsEmpty());
  EXPECT_FALSE(library.catalog().source(open.document.layers.at(1).noise.source).faulty);
  EXPECT_THAT(saved_text(), AllOf(HasSubstr(R"("Maps/Rock.png")"), HasSubstr(R"("code/a.frag")")));
}

TEST_F(Travelling, ARealBackslashInANameOpensAndStays) {
  folder.write("b\\c.glsl", white);
  folder.write("a\\b.frag", "#include \"b\\c.glsl\"\n");
  open_layers(R"({"source": "a\\b.frag"})");
  EXPECT_FALSE(library.catalog().source(open.document.layers.at(0).noise.source).faulty);
  EXPECT_THAT(saved_text(), HasSubstr(R"("a\\b.frag")"));
}

TEST_F(Travelling, PathsOfWindowsAreMissingSurviveASaveAndAreFoundTogether) {
  open_layers(R"({"source": "C:\\art\\a.frag"}, {"source": "C:/art/maps/b.png"},
                 {"source": "\\\\no-such-server\\art\\c.png"}, {"source": "gone.png"})");
  EXPECT_THAT(missing(),
              ElementsAre("C:/art/a.frag", "C:/art/maps/b.png", "//no-such-server/art/c.png", folder / "gone.png"));
  EXPECT_THAT(saved_text(), AllOf(HasSubstr(R"("C:/art/a.frag")"), HasSubstr(R"("//no-such-server/art/c.png")")));

  write_picture("here/maps/b.png");
  EXPECT_EQ(editor::relink(open.document, "C:/art/a.frag", folder.write("here/a.frag", white), library.catalog()), 2);
  EXPECT_THAT(missing(), ElementsAre("//no-such-server/art/c.png", folder / "gone.png"));
  EXPECT_THAT(saved_text(), HasSubstr(R"("here/maps/b.png")"));
}

TEST_F(Travelling, AnExportFolderOfWindowsIsKeptAndNeverMade) {
  const fs::path file = folder.write(
      "a.cellsmith", R"({"cellsmith": 2, "layers": [{"source": "flat"}], "export": {"folder": "D:\\game\\maps"}})");
  open = editor::OpenDocument::load(file, library.catalog());
  EXPECT_THAT(saved_text(), HasSubstr(R"("folder": "D:/game/maps")"));
  EXPECT_EQ(editor::starting_setup(open, {}).folder, fs::canonical(folder.path()));

  const std::vector<std::string> before = folder.names();
  const Outcome outcome = run(program_in(folder.path(), {"export", file}));
  EXPECT_EQ(outcome.status, 2);
  EXPECT_THAT(outcome.errors, HasSubstr("another system"));
  EXPECT_EQ(folder.names(), before);
}

TEST_F(Travelling, GatheringGivesNamesThatWindowsAllowsAndTellsApart) {
  write_picture("a:b?.png");
  folder.write("Ä.frag", white);
  folder.write("ä.frag", "#include \"aux.glsl\"\n");
  folder.write("aux.glsl", white);
  open_layers(R"({"source": "a:b?.png"}, {"source": "Ä.frag"}, {"source": "ä.frag"})");
  const fs::path out = folder / "out";
  const Gathered gathered = gather_document(open.document, library, out, "con");
  EXPECT_EQ(gathered.document, out / "_con.cellsmith");
  EXPECT_THAT(gathered.files, testing::UnorderedElementsAre(out / "images/a_b_.png", out / "shaders/Ä.frag",
                                                            out / "shaders/ä-2.frag", out / "shaders/_aux.glsl"));
  const Document copy = load_document(gathered.document, library.catalog());
  EXPECT_FALSE(library.catalog().source(copy.layers.at(2).noise.source).faulty);
}

TEST(ExportedNames, ThatDifferOnlyInCaseAreRefusedInAnyScript) {
  EXPECT_THAT(error_of([] { refuse_shared_names({"Камень.png", "камень.png"}); }), HasSubstr("would both be"));
}

}  // namespace
}  // namespace cellsmith::test
