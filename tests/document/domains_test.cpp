#include "document/domains.hpp"

#include <gmock/gmock.h>

#include "plan/planner.hpp"
#include "support/documents.hpp"
#include "support/random_documents.hpp"

namespace cellsmith::test {
namespace {

using testing::HasSubstr;

Document in_domain(std::string_view domain, std::string_view layer, std::string_view keys = R"("size": 64)") {
  return parse_document(fmt::format(R"({{"cellsmith": 2, "domain": "{}", {}, "layers": [{}]}})", domain, keys, layer),
                        "test", catalog());
}

TEST(Domains, AThirdNumberIsTheSettingAlongZ) {
  const Document three =
      in_domain("Volume", R"({"source": "perlin", "offset": [1, 2, 3.5], "motion": {"scroll": [0, 1, -2]}})",
                R"("size": [8, 16, 32])");
  EXPECT_EQ(volume_size(three), glm::ivec3(8, 16, 32));
  EXPECT_EQ(
      three,
      in_domain(
          "volume",
          R"({"source": "perlin", "offset": [1, 2], "offset_z": 3.5, "motion": {"scroll": [0, 1], "scroll_z": -2}})",
          R"("size": [8, 16], "slices": 32)"));
  const Document set = changed(three, {"size=4,5,6", "layers.0.cells=1,2,3"});
  EXPECT_EQ(volume_size(set), glm::ivec3(4, 5, 6));
  EXPECT_EQ(set.layers[0].noise.cells, (CellCount{1, 2, 3}));
}

TEST(Domains, ASizeThatIsLeftOutOrIsOneNumberSuitsTheDomain) {
  EXPECT_EQ(volume_size(in_domain("volume", "", R"("seed": 1)")), glm::ivec3(128));
  EXPECT_EQ(volume_size(in_domain("volume", "")), glm::ivec3(64));
  EXPECT_EQ(in_domain("sphere", "", R"("seed": 1)").size, glm::ivec2(2048, 1024));
  EXPECT_EQ(in_domain("sphere", "").size, glm::ivec2(64, 32));
}

TEST(Domains, ASizeFollowsADomainThatIsSetUnlessItIsSetToo) {
  const Document block = in_domain("volume", "", R"("size": [8, 8, 4])");
  EXPECT_EQ(changed(block, {"domain=sphere"}).size, glm::ivec2(2048, 1024));
  EXPECT_EQ(changed(block, {"size=40,20", "domain=sphere"}).size, glm::ivec2(40, 20));
  EXPECT_EQ(changed(block, {"domain=volume"}), block);
  EXPECT_EQ(volume_size(changed(block, {"size=32"})), glm::ivec3(32));
}

TEST(Domains, CountsThatAreLeftOutKeepCellsInProportion) {
  const Document volume = in_domain("volume", R"({"source": "simplex", "cells": 8})", R"("size": [64, 32, 16])");
  const Layer& layer = volume.layers[0];
  EXPECT_EQ(cell_counts(volume, layer, layer.noise, catalog()), glm::dvec2(8, 4));
  EXPECT_EQ(cells_deep(volume, layer, layer.noise), 2);
  const Document sphere = in_domain("sphere", R"({"source": "simplex", "cells": 12.5})");
  EXPECT_EQ(cell_counts(sphere, sphere.layers[0], sphere.layers[0].noise, catalog()), glm::dvec2(12.5, 6.25));
}

TEST(Domains, WhatHasNoMeaningIsRefusedByName) {
  const std::vector<std::array<std::string_view, 3>> cases{
      {"volume", R"({"source": "blocks"})", R"("blocks" has no meaning in a volume)"},
      {"sphere", R"({"source": "perlin", "warp": {"source": "weave"}})", R"("weave" has no meaning on a sphere)"},
      {"volume", R"({"source": "cellular", "params": {"lattice": "hex"}})", R"(lattice "hex" has no meaning)"},
      {"sphere", R"({"source": "perlin", "filters": ["blur"]})", R"(the filter "blur" has no meaning)"},
      {"sphere", R"({"source": "perlin", "mapping": "polar"})", R"(mapping "polar" has no meaning)"},
      {"volume", R"({"source": "perlin", "mask": {"read": "slope"}})", R"("slope" has no meaning)"},
      {"volume", R"({"source": "perlin", "writes": [{"read": "occlusion"}]})", R"("occlusion" has no meaning)"},
      {"volume", R"({"name": "a", "source": "white"}, {"source": "perlin", "at": "a"})", R"(at "a" has no meaning)"},
      {"plane", R"({"source": "perlin", "cells": [2, 3, 4]})", "only a volume takes three counts"},
      {"volume", R"({"source": "perlin", "cells": [2, 3, 4.5]})", "4.5 cells cannot tile"}};
  for (const auto& each : cases) EXPECT_THAT(error_of([&] { in_domain(each[0], each[1]); }), HasSubstr(each[2]));
  EXPECT_THAT(error_of([] { plan_maps(in_domain("volume", ""), std::array{Map::normal}, catalog()); }),
              HasSubstr("the normal map has no meaning in a volume"));
}

TEST(Domains, AVolumePastTheLimitIsRefused) {
  EXPECT_THAT(error_of([] { in_domain("volume", "", R"("size": [1025, 8, 8])"); }), HasSubstr("1024"));
  EXPECT_THAT(error_of([] { in_domain("volume", "", R"("size": [8, 8, 1025])"); }), HasSubstr("1024"));
}

TEST(Domains, AnyVolumeOrSphereIsSavedWhole) {
  for (const Domain domain : {Domain::volume, Domain::sphere}) {
    EXPECT_TRUE(holds_for_random_documents({.count = 30, .most_layers = 4, .domain = domain}, [](const Document& made) {
      if (reopened(made) != made) throw Error("it opens differently");
    }));
  }
}

TEST(Domains, AControlDrivesThreeCounts) {
  Document document = in_domain("volume", R"({"source": "perlin", "cells": [2, 2, 2]})", R"("size": 8, "controls": [
      {"name": "fine", "value": 0, "drives": [{"key": "layers.0.cells", "to": [[2, 2, 2], [4, 6, 10]]}]}])");
  set_control(document, "fine", 0.5, catalog());
  EXPECT_EQ(document.layers[0].noise.cells, (CellCount{3, 4, 6}));
}

}  // namespace
}  // namespace cellsmith::test
