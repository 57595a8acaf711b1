#include <gmock/gmock.h>

#include "base/files.hpp"
#include "support/documents.hpp"
#include "support/process.hpp"
#include "support/statistics.hpp"

namespace cellsmith::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

/// The program runs in a folder of its own, which is also where it keeps the user's data.
class PackCommand : public testing::Test {
 protected:
  PackCommand() { write_document("null"); }

  void write_document(std::string_view exported) const {
    home_.write("work/rock.cellsmith", fmt::format(R"({{"cellsmith": 2, "size": 16, "export": {},
        "layers": [{{"name": "moss", "source": "value", "cells": 3}}]}})",
                                                   exported));
  }

  Outcome cellsmith(Words words) const {
    return run(program_in(home_.path(), std::move(words)), {{"XDG_DATA_HOME", home_ / "data"}});
  }

  /// The names of the files that an export writes to an empty folder.
  Words exported(Words options) const {
    const ScratchFolder out;
    options.insert(options.begin(), {"export", input, "-o", out.path()});
    const Outcome outcome = cellsmith(options);
    EXPECT_EQ(outcome.status, 0) << outcome.errors;
    return out.names();
  }

  void expect_refused(const Words& words, const std::string& message) const {
    const Outcome outcome = cellsmith(words);
    EXPECT_EQ(outcome.status, 2) << testing::PrintToString(words);
    EXPECT_THAT(outcome.errors, HasSubstr(message));
  }

  static constexpr const char* input = "work/rock.cellsmith";
  ScratchFolder home_;
};

TEST_F(PackCommand, RenderPacksFourChannelsAndNamesALayerThatIsNotThere) {
  ASSERT_EQ(cellsmith({"render", input, "-o", "a.png", "--pack", "height,1,0,layer:moss"}).status, 0);
  const Image image = read_png(home_ / "a.png").image;
  EXPECT_GT(deviation(channel_of(image, 0)), 0.05);
  EXPECT_EQ(largest_difference(channel_of(image, 0), channel_of(image, 3)), 0);
  EXPECT_EQ(lowest(channel_of(image, 1)), 1);
  EXPECT_EQ(highest(channel_of(image, 2)), 0);
  expect_refused({"render", input, "-o", "b.png", "--pack", "layer:mud,0,0"}, "\"mud\"");
  expect_refused({"render", input, "-o", "b.png", "--pack", "0,0,0", "--map", "ao"}, "--map");
}

TEST_F(PackCommand, ExportNamesByAPatternAndAddsOrExtendsAPacking) {
  EXPECT_THAT(exported({"--map", "color", "--pack", "layer:moss,0,0", "--pattern", "T_{name}_{map}"}),
              ElementsAre("T_rock_color.png", "T_rock_packed.png"));
  EXPECT_THAT(exported({"--target", "unreal", "--pack", "ao,roughness,metallic,height"}),
              ElementsAre("rock_color.png", "rock_height.png", "rock_normal.png", "rock_orm.png"));
  expect_refused({"export", input, "-o", "out", "--pattern", "same"}, "two images would both be");
  expect_refused({"export", input, "-o", "out", "--image", "../up=color"}, "must not start with a dot");
  EXPECT_THAT(home_.names(), ElementsAre("work"));
}

TEST_F(PackCommand, ATargetIsSavedListedUsedAndDeleted) {
  const Outcome saved = cellsmith({"export", input, "--image", "T_{name}_BC=color", "--image", "T_{name}_M=ao,0,1",
                                   "--format", "tga", "--save-target", "Studio"});
  ASSERT_EQ(saved.status, 0) << saved.errors;
  EXPECT_THAT(home_.names(), ElementsAre("data", "work"));
  home_.write("data/cellsmith/targets/spoilt.json", "{");
  const Outcome listed = cellsmith({"list", "targets"});
  EXPECT_THAT(listed.output, testing::ContainsRegex("Studio +Your own: T_.name._BC, T_.name._M"));
  EXPECT_THAT(listed.errors, HasSubstr("spoilt.json"));
  EXPECT_THAT(exported({"--target", "studio"}), ElementsAre("T_rock_BC.tga", "T_rock_M.tga"));
  EXPECT_THAT(exported({"--target", "data/cellsmith/targets/Studio.json", "--format", "png"}),
              ElementsAre("T_rock_BC.png", "T_rock_M.png"));
  expect_refused({"delete-target", "unity"}, "not a target of your own");
  EXPECT_EQ(cellsmith({"delete-target", "studio"}).status, 0);
  expect_refused({"export", input, "-o", "out", "--target", "studio"}, "--target");
}

TEST_F(PackCommand, ASavedTargetTellsItsNormalsAndIsNamedWhenItsLayerIsMissing) {
  ASSERT_EQ(cellsmith({"export", input, "--target", "unreal", "--image", "T_{name}_M=layer:moss,0,1", "--save-target",
                       "mine"})
                .status,
            0);
  EXPECT_THAT(read_file(home_ / "data/cellsmith/targets/mine.json", 4096), HasSubstr(R"("directx": true)"));
  expect_refused({"export", "preset:stone-wall", "-o", "out", "--target", "mine"},
                 R"(T_stone-wall_M.png in target "mine": unknown layer "moss")");
  expect_refused({"export", input, "-o", "out", "--target", "mine", "--image", "x=layer:mud,0,0"},
                 R"(x.png: unknown layer "mud")");
}

TEST_F(PackCommand, AnOptionThatIsGivenTwiceIsNamed) {
  expect_refused({"export", input, "-o", "out", "--pack", "0,0,0", "--pack", "1,1,1"},
                 "--pack may be given only once; for several packed images, use export with an --image");
  expect_refused({"render", input, "-o", "a.png", "-o", "b.png"}, "--output may be given only once");
  expect_refused({"render", input, "-o", "a.png", "--json", "--json", "--set", "seed=1", "--set", "seed=2", "--samples",
                  "1", "--samples", "2"},
                 "--samples may be given only once");
}

TEST_F(PackCommand, ExportGoesByWhatTheDocumentRemembersWhereNoOptionSaysOtherwise) {
  expect_refused({"export", input}, "-o is required");
  write_document(R"({"folder": "out", "target": "unreal", "format": "tga", "width": 8,
                     "images": [{"name": "T_{name}_{size}", "holds": ["ao", "layer:moss", 0]}]})");
  ASSERT_EQ(cellsmith({"export", input}).status, 0);
  EXPECT_TRUE(std::filesystem::exists(home_ / "work/out/T_rock_8.tga"));
  EXPECT_THAT(exported({"--size", "4", "--name", "b", "--format", "png"}), ElementsAre("T_b_4.png"));
  EXPECT_THAT(exported({"--map", "ao"}), ElementsAre("rock_ao.tga"));
  EXPECT_THAT(exported({"--set", "export=null", "--map", "ao"}), ElementsAre("rock_ao.png"));
}

TEST_F(PackCommand, ADocumentsWordIsTakenForNoFolderOutsideItsOwn) {
  std::filesystem::create_directory_symlink(home_.path(), home_ / "work/link");
  for (const std::string& folder : Words{"..", "../out", home_ / "out", "link/out", ".git"}) {
    write_document(fmt::format(R"({{"folder": "{}"}})", folder));
    expect_refused({"export", input}, "say where with -o");
  }
  EXPECT_THAT(home_.names(), ElementsAre("work"));
}

}  // namespace
}  // namespace cellsmith::test
