// Where filters and surface reads are drawn, and how much that holds.
#include <gmock/gmock.h>

#include "plan/planning.hpp"

namespace cellsmith::test {
namespace {

using testing::ElementsAre;

Plan blurred_by(double radius, int side) {
  return planned(changed(document_with(R"({"source": "perlin", "filters": ["blur"]})"),
                         {fmt::format("size={}", side), fmt::format("layers.0.filters.0.radius={}", radius)}),
                 {Map::height});
}

/// Of each whole picture in the plan or inside it, by its key.
void note_bytes(const Plan& plan, std::map<Key, double>& bytes) {
  for (const Pass& pass : plan.passes) {
    const auto* whole = std::get_if<WholePass>(&pass.work);
    if (whole != nullptr &&
        bytes.emplace(pass.key, 4.0 * pass.targets[0] * whole->area.size.x * whole->area.size.y).second)
      note_bytes(*pass.own_plan, bytes);
  }
}

TEST(Grids, DrawANarrowFilterWithEachTile) {
  const Plan plan = blurred_by(0.002, 1000);
  EXPECT_THAT(outline_of(plan), ElementsAre("noise 0", "value < 0", "filter < 1", "filter < 2", "filter < 3",
                                            "filter < 4", "stack < 5", "map < 6"));
  EXPECT_GE(plan.aprons()[0], 8);
  EXPECT_EQ(plan.aprons()[5], 0);
}

TEST(Grids, DrawAWideOneWholeAndTheMoreCoarselyTheWiderItIs) {
  const Plan plan = blurred_by(0.01, 1024);
  ASSERT_THAT(outline_of(plan), ElementsAre("whole", "filter < 0", "stack < 1", "map < 2"));
  EXPECT_EQ(plan.apron(), 0);
  EXPECT_EQ(plan.passes[0].own_plan->result_size(), glm::ivec2(205));
  EXPECT_EQ(blurred_by(0.1, 1024).passes[0].own_plan->result_size(), glm::ivec2(21));
}

TEST(Grids, ShareOutTheirMemoryInTheLargestPicture) {
  for (const bool tiles : {true, false}) {
    Document document{.size{16384, 16384}, .tile = tiles};
    for (int i = 0; i < 16; ++i) {
      document.layers.push_back({.noise{.source = "below"},
                                 .writes{{.map = Map::height}, {.map = Map::height, .read = Read::slope}},
                                 .filters{{"blur", {{"radius", 0.001 + 0.0001 * i}}}}});
    }
    std::map<Key, double> bytes;
    note_bytes(planned(document, {Map::height}), bytes);
    double total = 0;
    for (const auto& [key, each] : bytes) total += each;
    EXPECT_GE(bytes.size(), 16);
    EXPECT_LT(total, 360 << 20);
  }
}

TEST(Grids, KeepAnApronBoundedWhereEachReadIsBuiltOnTheLast) {
  Document document{.size{2048, 2048}};
  document.layers.assign(8, {.noise{.source = "flat"}, .writes = std::vector<Write>(4, {.read = Read::slope})});
  EXPECT_EQ(planned(document, {Map::height}).apron(), 0);
  document.layers.resize(1);
  EXPECT_EQ(planned(document, {Map::height}).apron(), 4 * 22);
}

TEST(Grids, GiveNoApronToALayerThatIsTheMapSoFarWhereItLies) {
  Document document{.layers{{.noise{.source = "perlin"}}}};
  document.layers.resize(20, {.noise{.source = "below"}, .writes{{.opacity = 0.5}}});
  EXPECT_EQ(planned(document, {Map::height}).apron(), 0);
}

TEST(Grids, PayNoHeedToARadiusThatIsNotUsed) {
  const Document document = changed(document_with(R"({"source": "perlin"}, {"source": "below", "filters": ["blur"]})"),
                                    {"tile=false", "size=2048"});
  const auto width_drawn = [](const Document& of) {
    const Plan plan = planned(of, {Map::height});
    const auto is_whole = [](const Pass& pass) { return std::holds_alternative<WholePass>(pass.work); };
    return std::get<WholePass>(std::ranges::find_if(plan.passes, is_whole)->work).area.size.x;
  };
  EXPECT_EQ(width_drawn(changed(document, {"layers.1.params.radius=0.25"})), width_drawn(document));
}

TEST(Grids, FilterOnlyThePartOfALayerThatIsRead) {
  const Document document = document_with(R"({"source": "white", "filters": ["blur"],
                                               "writes": [{"map": "height"}, {"map": "roughness", "read": "cell"}]})");
  EXPECT_THAT(outline_of(planned(document, {Map::height})),
              testing::Not(testing::Contains(testing::StartsWith("join"))));
  EXPECT_THAT(outline_of(planned(document, {Map::roughness})), testing::Contains(testing::StartsWith("join")));
}

TEST(Surveys, OfOneHeightShareIt) {
  const Document document = document_with(R"({"source": "perlin", "writes": [{"map": "height"}]},
      {"source": "flat", "writes": [{"map": "color", "read": "slope"}]},
      {"source": "flat", "writes": [{"map": "color", "read": "curvature"}, {"map": "color", "read": "slope"}]})");
  EXPECT_THAT(outline_of(planned(document, {Map::color})),
              ElementsAre("noise 0", "stack < 0", "survey < 1 1", "survey < 1 1", "stack < 2 3", "map < 4"));
}

}  // namespace
}  // namespace cellsmith::test
