#include "document/solo.hpp"

#include <gmock/gmock.h>

#include <algorithm>

#include "document/groups.hpp"
#include "support/documents.hpp"
#include "support/statistics.hpp"

namespace cellsmith::test {
namespace {

using testing::ElementsAre;

std::vector<std::string> writes_shown(const Document& whole, const Indices& chosen) {
  const Document document = soloed(whole, chosen);
  std::vector<std::string> writes;
  for (size_t index = 0; index < document.layers.size(); ++index) {
    const Layer& layer = document.layers[index];
    for (const Write& write : is_shown(document, index) ? layer.writes : std::vector<Write>())
      writes.push_back(fmt::format("{} {}", layer.name, name_of(write.map)));
  }
  return writes;
}

TEST(Solo, KeepsOnlyTheReliefAndTheWritesThatTheLayerSees) {
  const Document document = document_with(R"(
      {"name": "ground", "source": "perlin", "writes": [{"map": "height"}, {"map": "color"}, {"map": "metallic"}]},
      {"name": "plain", "source": "perlin", "writes": [{"map": "color", "read": "color", "blend": "multiply"}]},
      {"name": "snow", "source": "flat", "mask": {"read": "facing"}, "writes": [{"map": "color"}]},
      {"name": "worn", "source": "below", "params": {"map": "metallic"}, "writes": []},
      {"name": "rust", "source": "flat", "mask": "worn", "writes": [{"map": "color"}]},
      {"name": "pits", "source": "perlin", "writes": [{"map": "height", "blend": "subtract"}]})");
  EXPECT_THAT(writes_shown(document, {1}), ElementsAre("plain color"));
  EXPECT_THAT(writes_shown(document, {2}), ElementsAre("ground height", "snow color"));
  EXPECT_THAT(writes_shown(document, {3}), ElementsAre("ground metallic", "worn color"));
  EXPECT_THAT(writes_shown(document, {4}), ElementsAre("ground height", "ground metallic", "rust color"));
  EXPECT_THAT(writes_shown(document, {1, 5}), ElementsAre("ground height", "plain color", "pits height"));
}

/// Only the mark writes the emission, so that map is where it lands.
TEST(Solo, ALayerInGroupsLandsExactlyWhereItDoesInTheWholeStack) {
  const Document document = document_with(R"(
      {"name": "wall", "layers": [{"name": "bricks", "source": "cellular", "cells": 3,
         "writes": [{"map": "height"}, {"map": "roughness"}, {"map": "color"}]}]},
      {"name": "sand", "meet": "height", "opacity": 0.8, "mask": {"read": "roughness", "range": [-2, 0.6]}, "layers": [
        {"name": "dunes", "source": "perlin", "cells": 2},
        {"name": "mark", "source": "flat", "mask": {"read": "height"}, "writes": [{"map": "emission"}]},
        {"name": "ripples", "source": "perlin", "cells": 8, "writes": [{"map": "height", "levels": [-0.3, 0.3], "blend": "add"}]}]},
      {"name": "top", "source": "perlin"})");
  const Image whole = renderer().render(document, Map::emission);
  EXPECT_EQ(std::ranges::min(whole.values), 0);
  EXPECT_GT(std::ranges::max(whole.values), 0.5);
  EXPECT_LT(largest_difference(renderer().render(soloed(document, {3}), Map::emission), whole), 1e-5);
  EXPECT_THAT(writes_shown(document, {3}),
              ElementsAre("bricks height", "bricks roughness", "dunes height", "mark emission", "ripples height"));
  EXPECT_THAT(writes_shown(document, {1}), ElementsAre("bricks height", "bricks roughness", "bricks color"));
}

}  // namespace
}  // namespace cellsmith::test
