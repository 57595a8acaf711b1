#include <gmock/gmock.h>

#include <numeric>

#include "desk.hpp"
#include "editor/model/constant_writes.hpp"
#include "editor/model/new_layer_fit.hpp"
#include "editor/view/value_samples.hpp"

namespace cellsmith::test {
namespace {

using NewLayer = Desk;

TEST_F(NewLayer, EveryPatternShowsAndLeavesTheMaterialAsLightAndAsHighAsItWas) {
  for (const Operator& source : catalog().sources) {
    if (source.uniform || source.below) continue;
    SCOPED_TRACE(source.name);
    open =
        editor::OpenDocument(document_with(R"({"source": "flat", "writes": [{"map": "height", "levels": [0, 0.5]}]})"));
    // Prime, so that no pattern falls in step with the pixels.
    open.document.size = {101, 101};
    const Document before = open.document;
    layers.add(source);
    editor::fit_added_pattern(before, open.document, catalog(), [](const Document& document, size_t layer) {
      return editor::measure_layer(renderer().pipeline(), document, layer);
    });
    const editor::ValueSpread color(renderer().render(open.document, Map::color).values);
    const std::vector<float>& values = color.sorted();
    const double mean = std::reduce(values.begin(), values.end(), 0.0) / static_cast<double>(values.size());
    EXPECT_TRUE(std::abs(mean - 0.5) < 0.05 || std::abs(color.quantile(0.2) - 0.5) < 0.01) << mean;
    EXPECT_GT(color.reach().high - color.reach().low, 0.05);
    const std::vector<Write>& writes = open.selected_layer()->writes;
    EXPECT_NEAR(writes.at(0).levels.x, 0.2 * (writes.at(1).levels.x - 0.5), 0.001);
  }
}

TEST_F(NewLayer, ACopyIsNotFittedAgain) {
  open_layers(R"({"source": "perlin"})");
  Document before = open.document;
  layers.add(catalog().source("stars"));
  EXPECT_EQ(editor::added_pattern(before, open.document, catalog()), 1);
  before = open.document;
  layers.duplicate();
  EXPECT_FALSE(editor::added_pattern(before, open.document, catalog()));
}

TEST_F(NewLayer, AFlatOneIsACoatOfPaintMadeOfConstants) {
  open_layers(R"({"source": "perlin", "writes": [{"map": "metallic"}, {"map": "roughness"}]})");
  layers.add(catalog().source("flat"));
  Layer& fill = *open.selected_layer();
  for (const Write& write : fill.writes) EXPECT_TRUE(editor::is_constant(fill, write, catalog()));
  editor::set_constant(fill.writes.at(0), Color{51, 102, 204});
  editor::set_constant(fill.writes.at(1), 0.25);
  EXPECT_EQ(editor::fill_color(fill, catalog()), (Color{51, 102, 204}));
  EXPECT_NEAR(renderer().render(open.document, Map::color).at(5, 9, 2), 0.8, 0.002);
  EXPECT_THAT(renderer().render(open.document, Map::roughness).values, testing::Each(testing::FloatNear(0.25F, 1e-4F)));
  EXPECT_THAT(renderer().render(open.document, Map::metallic).values, testing::Each(0));
}

TEST(ConstantWrites, AWriteThatVariesIsNoneUntilItIsMadeOne) {
  Document document = document_with(R"({"source": "flat", "params": {"level": 0.5}, "writes": [{"map": "height"}]},
      {"source": "flat", "writes": [{"map": "height", "read": "height", "levels": [0.2, 0.7], "blend": "add"}]},
      {"source": "cellular", "writes": [{"map": "color", "read": "rgb"}, {"map": "emission", "gradient": {}}]})");
  for (Layer& layer : document.layers) {
    for (Write& write : layer.writes) {
      EXPECT_FALSE(editor::is_constant(layer, write, catalog()));
      editor::make_constant(write);
      EXPECT_TRUE(editor::is_constant(layer, write, catalog()));
    }
  }
  Write& added = document.layers[1].writes[0];
  editor::set_constant(added, 0.3);
  EXPECT_EQ(added, (Write{.levels{0.3, 0.3}, .blend = Blend::add}));
}

}  // namespace
}  // namespace cellsmith::test
