#include <gmock/gmock.h>

#include "cellsmith/document/validate.hpp"
#include "document/variations.hpp"
#include "support/documents.hpp"

namespace cellsmith::test {
namespace {

using testing::HasSubstr;

Document with_edits(std::string_view points, std::string_view cells = "4") {
  return document_with(fmt::format(R"({{"source": "voronoi", "cells": {}, "points": {}}})", cells, points));
}

TEST(PointEdits, AreReadAndWrittenAndLeftOutWhenThereAreNone) {
  const std::string points = R"({"moved": [[0.5, 0.25, 3]], "added": [[0, 1], [0.1, 0.2, 65540], [0.3, 0.4]], )"
                             R"("removed": [1, 7]})";
  const Document document = with_edits(points);
  const PointEdits edits{{{3, {0.5, 0.25}}, {65536, {0, 1}}, {65540, {0.1, 0.2}}, {65541, {0.3, 0.4}}}, {1, 7}};
  EXPECT_EQ(document.layers[0].noise.points, edits);
  EXPECT_THAT(to_json(document, catalog()), HasSubstr(points));
  EXPECT_THAT(to_json(with_edits("{}"), catalog()), testing::Not(HasSubstr("\"points\"")));
}

TEST(PointEdits, OutliveOtherChanges) {
  const Document document = with_edits(R"({"added": [[0.1, 0.2]], "removed": [15]})");
  const PointEdits edits = document.layers[0].noise.points;
  EXPECT_EQ(changed(document, {"layers.0.source=perlin", "layers.0.cells=1", "layers.0.source=voronoi"})
                .layers[0]
                .noise.points,
            edits);
  EXPECT_EQ(vary(document, 0, 1, 3, catalog()).layers[0].noise.points, edits);
  EXPECT_EQ(changed(document, {"layers.0.points.added.1=0.5,0.75"}).layers[0].noise.points.placed.at(65537),
            glm::dvec2(0.5, 0.75));
  EXPECT_EQ(changed(document, {"layers.0.points=null"}).layers[0].noise.points, PointEdits());
}

TEST(PointEdits, AreRefusedWithTheirPlaceAndFault) {
  for (const auto& [points, fault] : std::vector<std::pair<std::string, std::string>>{
           {"[[0.1, 0.2]]", "points: expected an object, as in {\"added\""},
           {R"({"aded": []})", "did you mean \"added\""},
           {R"({"added": [0.1, 0.2]})", "points.added.0: expected shares of the width"},
           {R"({"added": [[0.1, 0.2, 5]]})", "points.added.0.2: expected a point's number, from 65536"},
           {R"({"added": [[0.1, 2000]]})", "point 65536 lies at 0.1, 2000"},
           {R"({"moved": [[0.1, 0.2]]})", "points.moved.0: expected a place and the point's number"},
           {R"({"moved": [[0, 0, 2], [1, 1, 2]]})", "points.moved.1: point 2 is placed twice"},
           {R"({"removed": [1.5]})", "points.removed.0: expected a point's number"}})
    EXPECT_THAT(error_of([text = points] { with_edits(text); }), HasSubstr(fault));
}

TEST(FreePointLimit, CountsAddedPointsAndTheSecondLevel) {
  const auto refusal = [](std::string_view points, const std::vector<std::string>& assignments = {}) {
    return error_of([&] { changed(with_edits(points, "256"), assignments); });
  };
  EXPECT_EQ(refusal(R"({"added": [[0, 0]], "moved": [[0, 0, 9]], "removed": [3]})"), "(no error)");
  EXPECT_THAT(refusal(R"({"added": [[0, 0]]})"), HasSubstr("layers.0.cells: that makes 65537 free points"));
  EXPECT_THAT(refusal("{}", {"layers.0.cells=16384"}), HasSubstr("268435456 free points"));
  EXPECT_THAT(refusal("{}", {"layers.0.cells=100", "layers.0.params.levels=two"}), HasSubstr("70000 free points"));
  for (unsigned seed = 0; seed < 8; ++seed)
    EXPECT_NO_THROW(validate(vary(with_edits("{}", "256"), {}, 1, seed, catalog()), catalog()));
}

}  // namespace
}  // namespace cellsmith::test
