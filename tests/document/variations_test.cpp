#include "document/variations.hpp"

#include <gmock/gmock.h>

#include <algorithm>

#include "cellsmith/document/presets.hpp"
#include "cellsmith/document/validate.hpp"
#include "document/arranging.hpp"
#include "document/edits.hpp"
#include "support/controlled.hpp"

namespace cellsmith::test {
namespace {

TEST(Variations, AreValidDifferentAndLeaveOtherLayersAlone) {
  for (const std::string& name : preset_names()) {
    const Document original = load_preset(name, catalog());
    const Document whole = vary(original, std::nullopt, 1, 3, catalog());
    EXPECT_EQ(error_of([&] { validate(whole, catalog()); }), "(no error)") << name;
    EXPECT_NE(whole.layers, original.layers) << name;
    EXPECT_EQ(vary(original, std::nullopt, 0, 3, catalog()).layers, original.layers) << name;
    const size_t layer = std::min<size_t>(1, original.layers.size() - 1);
    Document one = vary(original, layer, 1, 3, catalog());
    EXPECT_NE(one.layers[layer], original.layers[layer]) << name;
    one.layers[layer] = original.layers[layer];
    EXPECT_EQ(one, original) << name;
  }
}

TEST(Variations, OfTheControlsMoveOnlySlidersUnlessColoursAreFree) {
  const Document original = paving();
  for (unsigned seed = 0; seed < 8; ++seed) {
    Document varied = vary_controls(original, 1, seed, catalog());
    EXPECT_NE(varied, original);
    EXPECT_EQ(changed(varied, {"mess=5", "wet=0.5"}), original);
    varied = vary_controls(original, 1, seed, catalog(), Colors::free);
    EXPECT_NE(varied.controls[2].value, original.controls[2].value);
    EXPECT_EQ(changed(varied, {"mess=5", "wet=0.5", "stone color=#808080"}), original);
  }
}

TEST(Variations, KeepEveryDriveAndLockedColoursAndStayInTheirGroup) {
  Document original = paving();
  insert_layers(original, {0},
                controlled("", R"({"name": "a", "source": "cellular", "tone": ["power"], "filters": ["blur"],
      "writes": [{"map": "height"}, {"map": "color", "gradient": {"stops": [[0, "#123"], [1, "#c84"]]}}]})"));
  const size_t group = original.layers.size() - 1;
  for (unsigned seed = 0; seed < 4; ++seed) {
    const Document whole = vary(original, std::nullopt, 1, seed, catalog());
    EXPECT_EQ(reopened(whole), whole);
    EXPECT_EQ(whole.layers[0].writes[1].gradient, original.layers[0].writes[1].gradient);
    const Document painted = vary(original, std::nullopt, 1, seed, catalog(), Colors::free);
    EXPECT_EQ(reopened(painted), painted);
    EXPECT_NE(painted.layers[0].writes[1].gradient, original.layers[0].writes[1].gradient);
    const Document water = vary(original, group, 1, seed, catalog());
    EXPECT_EQ(reopened(water), water);
    EXPECT_EQ(water.layers[1], original.layers[1]);
    EXPECT_NE(water.layers[2].noise, original.layers[2].noise);
    EXPECT_NE(water.layers[group].group->seed, 0);
  }
}

}  // namespace
}  // namespace cellsmith::test
