#include "editor/view/stand_in.hpp"

#include <gtest/gtest.h>

#include "cellsmith/document/presets.hpp"
#include "support/documents.hpp"
#include "support/statistics.hpp"

namespace cellsmith::test {
namespace {

class StandingIn : public testing::Test {
 protected:
  std::string layer_shown(size_t selected) {
    stand_in.aim(document, selected, {});
    while (stand_in.due()) stand_in.advance(0);
    return stand_in.picture().value_or(editor::StandIn::Picture()).layer.value_or("none");
  }

  Pipeline& pipeline = renderer().pipeline();
  editor::ShaderPrecompiler precompiler{pipeline};
  editor::StandIn stand_in{pipeline, precompiler};
  Document document = document_with(R"({"name": "ground", "source": "flat"},
      {"name": "plain", "source": "perlin", "cells": 3},
      {"name": "blurred", "source": "value", "filters": [{"type": "blur"}], "writes": []},
      {"name": "top", "source": "perlin", "seed": 1, "writes": []})");
};

TEST_F(StandingIn, ShowsALayersTruePixelsAndNeverThoseOfAnEarlierDocument) {
  ASSERT_EQ(layer_shown(1), "plain");
  Image shown(document.size, 1);
  pipeline.read(*stand_in.picture().value_or(editor::StandIn::Picture()).texture, {.size = shown.size}, shown);
  EXPECT_LT(largest_difference(shown, renderer().render(document, Map::height)), 0.6 / 255);
  document.layers[1].noise.seed = 2;
  stand_in.aim(document, 1, {});
  EXPECT_FALSE(stand_in.picture());
}

TEST_F(StandingIn, IsTheSelectedLayerUnlessThatHasNoPattern) {
  document.layers[1].visible = false;
  EXPECT_EQ(layer_shown(2), "blurred");
  ++document.seed;
  EXPECT_EQ(layer_shown(0), "top") << "which needs the least compiled";
}

TEST_F(StandingIn, IsTheTopmostPatternOfASelectedGroup) {
  document = document_with(R"({"name": "ground", "source": "flat"}, {"layers": [{"name": "low", "source": "value"},
      {"name": "high", "source": "cellular"}, {"name": "fill", "source": "flat"}]})");
  EXPECT_EQ(layer_shown(4), "high");
}

TEST_F(StandingIn, IsTheGallerysPictureOnlyOfAPresetAsItWasShipped) {
  for (const std::string& name : preset_names()) {
    document = load_preset(name, catalog());
    document.exported.reset();
    EXPECT_TRUE(layer_shown(0) == "none" && stand_in.picture()) << name;
  }
  document = changed(load_preset("noise-f1", catalog()), {"seed=5"});
  EXPECT_EQ(layer_shown(0), document.layers[0].name);
}

}  // namespace
}  // namespace cellsmith::test
