#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "support/controlled.hpp"
#include "support/process.hpp"
#include "support/statistics.hpp"

namespace cellsmith::test {
namespace {

class ControlsCommand : public testing::Test {
 protected:
  Outcome cellsmith(std::vector<std::string> words) const { return run(program_in(folder_.path(), std::move(words))); }

  ScratchFolder folder_;
  std::string input_ = folder_.write("paving.cellsmith", to_json(paving(), catalog()));
};

TEST_F(ControlsCommand, ListsThemAfterAdditionsAndAssignments) {
  const auto listed =
      nlohmann::json::parse(cellsmith({"controls", input_, "--set", "group.mess=8", "--add", input_}).output);
  ASSERT_EQ(listed.size(), 8);
  EXPECT_EQ(listed[0], R"({"name": "mess", "value": 5, "range": [0, 10], "kind": "slider"})"_json);
  EXPECT_EQ(listed[1], R"({"name": "square", "value": false, "range": [0, 1], "kind": "switch"})"_json);
  EXPECT_EQ(listed[2], R"({"name": "stone color", "value": "#808080", "kind": "color"})"_json);
  EXPECT_EQ(listed[4]["name"], "group mess");
  EXPECT_EQ(listed[4]["value"], 8);

  const Outcome refused = cellsmith({"controls", input_, "--set", "wet=2"});
  EXPECT_EQ(refused.status, 2);
  EXPECT_THAT(refused.errors, testing::HasSubstr("control \"wet\": 2 is out of range"));
}

TEST_F(ControlsCommand, SuggestsTheControlOfAnEffectThatHadToTakeANumber) {
  EXPECT_THAT(
      cellsmith({"controls", "preset:cobblestones", "--add", "effect:moss", "--set", "moss.color=#112233"}).errors,
      testing::HasSubstr(R"(did you mean "moss 2 color"?)"));
}

TEST_F(ControlsCommand, ARecipeKeepsThemAndTheKeyThatWon) {
  cellsmith({"render", input_, "-o", "a.png", "--set", "mess=2", "--set", "layers.stones.params.jitter=1"});
  cellsmith({"render", "a.png", "-o", "b.png"});
  EXPECT_EQ(read_png(folder_ / "a.png").image.values, read_png(folder_ / "b.png").image.values);
  EXPECT_EQ(nlohmann::json::parse(cellsmith({"controls", "b.png"}).output)[0]["value"], 2);
  EXPECT_THAT(cellsmith({"shader", "a.png", "-o", "-", "--dialect", "glsl330", "--controls"}).output,
              testing::HasSubstr("uniform float u_control_mess = 2.0;"));
}

}  // namespace
}  // namespace cellsmith::test
