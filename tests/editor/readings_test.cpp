#include "editor/model/readings.hpp"

#include <gtest/gtest.h>

#include "document/arranging.hpp"
#include "document/edits.hpp"
#include "document/reads.hpp"
#include "editor/model/labels.hpp"
#include "editor/model/survey_range.hpp"
#include "editor/view/value_samples.hpp"
#include "support/documents.hpp"

namespace cellsmith::test {
namespace {

TEST(Readings, AMaskTakesTheNearestLayerThatHasWhatItReads) {
  const Document document = document_with(R"({"name": "land", "source": "perlin", "filters": [{"type": "erode"}]},
      {"name": "stones", "source": "cellular"}, {"name": "dust", "source": "perlin"}, {"name": "paint", "source": "flat"})");
  const auto layer_for = [&](editor::MaskPlace place, Read read) {
    return editor::layer_to_read(document, place, read, catalog());
  };
  EXPECT_EQ(layer_for({3}, Read::value), "dust");
  EXPECT_EQ(layer_for({3}, Read::cell), "stones");
  EXPECT_EQ(layer_for({3}, Read::flow), "land");
  EXPECT_EQ(layer_for({3}, Read::alpha), std::nullopt);
  EXPECT_EQ(layer_for({2, 0}, Read::value), "dust");
  EXPECT_EQ(layer_for({3, 0}, Read::value), "dust");
  EXPECT_EQ(editor::fresh_mask(new_document(catalog()), {0}, catalog()).read, Read::height);
}

Document fitted(const Document& before, Document after) {
  editor::fit_new_survey(before, after, [](const Document& document, Map map) {
    return editor::measure_map(renderer().pipeline(), document, map);
  });
  return after;
}

TEST(Readings, EachSurveyStartsOpenInSomePlacesAndShutInOthersAtAnyDepth) {
  Document before = document_with(R"({"source": "perlin", "cells": 6, "writes": [{"map": "height"}]},
      {"source": "flat", "writes": [{"map": "metallic"}]})");
  for (const double depth : {0.01, 0.2}) {
    before.material.depth = depth;
    for (const Read read : {Read::slope, Read::facing, Read::curvature, Read::occlusion}) {
      SCOPED_TRACE(fmt::format("{} at {}", name_of(read), depth));
      Document after = before;
      editor::set_read(after.layers[1].mask.emplace(), read);
      const editor::ValueSpread open(renderer().render(fitted(before, after), Map::metallic).values);
      EXPECT_GT(open.share_above(0.9), 0.02);
      EXPECT_GT(open.share_below(0.1), 0.15);
    }
  }
}

TEST(Readings, ASurveyInAGroupIsFittedToTheGroupsOwnGroundAndAGroupsToWhatIsUnderIt) {
  const auto fitted_range = [](std::string_view layers, size_t index) {
    const Document before = document_with(layers);
    Document after = before;
    editor::set_read(after.layers[index].mask.emplace(), Read::slope);
    return fitted(before, after).layers[index].mask.value_or(Mask()).range;
  };
  const glm::dvec2 hills = fitted_range(R"({"source": "perlin", "cells": 3}, {"source": "flat"})", 1);
  EXPECT_EQ(fitted_range(R"({"source": "cellular", "cells": 12}, {"opacity": 0.3, "meet": "height",
      "layers": [{"source": "perlin", "cells": 3}, {"source": "flat"}]})",
                         2),
            hills);
  EXPECT_EQ(fitted_range(R"({"source": "perlin", "cells": 3}, {"layers": [{"source": "cellular", "cells": 12}]})", 2),
            hills);
}

TEST(Readings, ASurveyOfLevelGroundOrWithARangeOfItsOwnIsLeftAlone) {
  const Document level = document_with(R"({"source": "flat", "writes": [{"map": "metallic"}]})");
  Document after = level;
  editor::set_read(after.layers[0].writes[0], Read::curvature);
  EXPECT_EQ(fitted(level, after), after);

  const Document hilly = document_with(R"({"source": "perlin"}, {"source": "flat", "writes": [{"map": "metallic"}]})");
  after = hilly;
  editor::set_read(after.layers[1].writes[0], Read::slope);
  EXPECT_NE(fitted(hilly, after), after);
  EXPECT_EQ(fitted(after, after), after);
  after.layers[1].writes[0].range = {0.4, 0.7};
  EXPECT_EQ(fitted(hilly, after), after);
}

TEST(Readings, ARangeIsKeptWhileItMeansTheSame) {
  Mask mask{.range{0.9, 0.2}};
  editor::set_read(mask, Read::cell);
  EXPECT_EQ(mask.range, glm::dvec2(0.9, 0.2));
  editor::set_read(mask, Read::slope);
  editor::set_read(mask, Read::value);
  EXPECT_EQ(mask.range, Mask().range);
}

TEST(Readings, ANewBelowLayerWritesBackWhicheverMapItReads) {
  Document before = new_document(catalog());
  insert_layer(before, {1}, new_layer(catalog().source("below"), before));
  Document after = changed(before, {"layers.1.params.map=color"});
  editor::follow_map_below(before, after);
  EXPECT_EQ(after.layers[1].writes, (std::vector<Write>{{.map = Map::color, .read = Read::rgb}}));

  after = changed(before, {"layers.1.params.map=curvature"});
  editor::follow_map_below(before, after);
  EXPECT_EQ(after.layers[1].writes, (std::vector<Write>{{.map = Map::color, .blend = Blend::overlay}}));

  before.layers[1].writes[0].opacity = 0.5;
  after = changed(before, {"layers.1.params.map=color"});
  editor::follow_map_below(before, after);
  EXPECT_EQ(after.layers[1].writes, before.layers[1].writes);
}

TEST(Readings, ACardSaysWhatIsUnusualInItsWrite) {
  EXPECT_EQ(editor::write_summary({}), "");
  EXPECT_EQ(editor::write_summary({.read = Read::curvature, .blend = Blend::add, .mask = Mask{"stones", Read::slope}}),
            "add, by curvature, masked by slope");
}

}  // namespace
}  // namespace cellsmith::test
