// A generated shader is always one program, and so shows whether a stack that is drawn in parts loses anything.
#include <gmock/gmock.h>

#include "document/groups.hpp"
#include "plan/stack_parts.hpp"
#include "render/job.hpp"
#include "standalone/hosts.hpp"
#include "support/long_documents.hpp"
#include "support/statistics.hpp"

namespace cellsmith::test {
namespace {

void expect_parts_to_add_up(const Document& document, Map map) {
  const Plan plan = plan_maps(document, std::array{map}, catalog());
  ASSERT_TRUE(std::get<StackPass>(plan.passes[plan.result].work).below.has_value());
  const Image rendered = renderer().render(document, map);
  EXPECT_GT(deviation(rendered), 0.02);
  EXPECT_LT(largest_difference(view(generate_shader(renderer(), document, {.map = map}).text, ShaderDialect::glsl330,
                                    document.size, 0, rendered.channels),
                               rendered),
            1e-4);
}

TEST(LongStacks, MayBeCutInsideAChainOfMasks) {
  Document document = chained_layers(most_samplers, {{"smoothstep"}}, {});
  for (Layer& layer : std::span(document.layers).subspan(1)) layer.writes.clear();
  document.layers[0].writes.resize(limits::writes, document.layers[0].writes[1]);
  for (Write& write : document.layers[0].writes) write.tone = Tone(write.map == Map::color ? 2 : 0, {"curve"});
  expect_parts_to_add_up(document, Map::color);
}

TEST(LongStacks, MayStoreTheEndOfAChainOfMasks) {
  Document document = chained_layers(most_samplers, {}, {});
  document.layers.back().mask.reset();
  for (Layer& layer : document.layers) layer.writes = {{.opacity = 0.3}};
  expect_parts_to_add_up(document, Map::height);
}

TEST(LongStacks, MayBeCutInsideGroupsInsideGroups) {
  Document document{.size{24, 24}};
  const auto add_layers = [&](size_t count, int depth) {
    for (size_t i = 0; i < count; ++i) {
      const int seed = static_cast<int>(document.layers.size());
      document.layers.push_back(
          {.noise{.source = "white", .cells{6}, .seed = seed}, .writes{{.opacity = 0.3}}, .depth = depth});
    }
  };
  const auto close_group = [&](Group group, int depth) {
    Layer& layer = document.layers.emplace_back(new_group("", group));
    layer.depth = depth;
    layer.opacity = 0.8;
    layer.mask = Mask{.read = Read::height, .range{-1, 0.3}};
  };
  add_layers(1, 0);
  add_layers(1, 1);
  add_layers(most_samplers, 2);
  close_group({.meet = Meet::height, .softness = 0.5}, 1);
  add_layers(1, 1);
  close_group({.start = Start::below}, 0);
  add_layers(1, 0);
  expect_parts_to_add_up(document, Map::height);
  const auto closes_a_cut_group = [](const Pass& pass) {
    return std::holds_alternative<StackPass>(pass.work) && std::get<StackPass>(pass.work).aside;
  };
  EXPECT_EQ(std::ranges::count_if(plan_maps(document, std::array{Map::height}, catalog()).passes, closes_a_cut_group),
            2);
}

TEST(LongStacks, HaveEachNoiseInALoopOfItsOwnWhereTheDialectAllows) {
  const auto text_of = [](size_t layers, ShaderDialect dialect) {
    return generate_shader(renderer(), chained_layers(layers, {}, {}), {dialect}).text;
  };
  EXPECT_THAT(text_of(4, ShaderDialect::es300), testing::HasSubstr("do { layer_"));
  EXPECT_THAT(text_of(4, ShaderDialect::es100), testing::Not(testing::HasSubstr("do { layer_")));
  EXPECT_THAT(text_of(2, ShaderDialect::es300), testing::Not(testing::HasSubstr("do { layer_")));
}

TEST(LongStacks, HandEveryMapOn) {
  Document document = chained_layers(2, {}, {});
  const Write long_write{.map = Map::emission, .read = Read::color, .tone = Tone(2, {"curve"}), .opacity = 0.5};
  document.layers[1].writes = {long_write, long_write};
  expect_parts_to_add_up(document, Map::emission);

  const std::vector<Map> every_map(all_maps.begin(), all_maps.end());
  Job together(renderer().pipeline(), document, every_map, {});
  together.evaluate({.size = document.size});
  for (const Map map : {Map::height, Map::color, Map::roughness, Map::metallic, Map::opacity}) {
    Image image(document.size, channel_count(map));
    together.read(map, image, {0, 0});
    EXPECT_LT(largest_difference(image, renderer().render(document, map)), 1e-5) << name_of(map);
  }
}

}  // namespace
}  // namespace cellsmith::test
