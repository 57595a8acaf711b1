// What documents mean, as they are read, written and changed by assignments.
#include <gmock/gmock.h>

#include "cellsmith/document/limits.hpp"
#include "support/documents.hpp"
#include "support/files.hpp"
#include "support/random_documents.hpp"

namespace cellsmith::test {
namespace {

using testing::HasSubstr;

Document parsed(std::string_view text) { return parse_document(text, "test", catalog()); }

const std::string sample = R"({
  "cellsmith": 1,
  "name": "Pavé // 石",
  "layers": [
    {"name": "cracks", "source": "cellular", "cells": [8, 6], "params": {"output": "f2-f1", "jitter": 0.5}},
    {"source": "perlin", "mask": "cracks", "tone": ["invert", {"type": "power", "exponent": 3}],
     "writes": [{"map": "color", "blend": "multiply", "gradient": {"stops": [[0, "#aabbcc"], [1, "#ffffff"]]}}]}
  ]
})";

std::string replaced(std::string text, std::string_view from, std::string_view to) {
  for (size_t at = text.find(from); at != std::string::npos; at = text.find(from, at + to.size()))
    text.replace(at, from.size(), to);
  return text;
}

TEST(Reading, DefaultsAreThoseOfFormatOne) {
  const Document brief = parsed(R"({"cellsmith": 1, "layers": [
      {"source": "cellular", "fractal": {}, "warp": {}, "motion": {}, "mask": {"read": "height"}, "writes": [{"map": "color", "gradient": {}}]}]})");
  EXPECT_EQ(brief, parsed(R"({
    "cellsmith": 1, "name": "", "description": "", "size": [1024, 1024], "samples": 1, "tile": true, "seed": 0, "loop": 4,
    "hash": "integer", "material": {"depth": 0.04, "occlusion": 1, "occlusion_radius": 0.05, "glow": 1},
    "layers": [{
      "name": "layer 0", "source": "cellular", "cells": 8, "seed": 0, "visible": true, "offset": [0, 0], "range": [0, 1],
      "params": {"output": "f1", "metric": "euclidean", "exponent": 3, "jitter": 1, "lattice": "square", "smoothness": 0.5,
                 "rounding": 0, "sizes": "even", "size_spread": 0.4, "search": "exact"},
      "fractal": {"kind": "fbm", "octaves": 1, "lacunarity": 2, "gain": 0.5},
      "warp": {"source": "perlin", "cells": 4, "seed": 0, "params": {}, "fractal": null, "amount": 0, "passes": 1},
      "motion": {"amount": 0, "warp": 0, "speed": 1, "scroll": [0, 0]}, "tone": [],
      "mask": {"layer": "", "read": "height", "variant": 0, "range": [0, 1]},
      "writes": [{"map": "color", "read": "value", "variant": 0, "range": [0, 1], "levels": [0, 1], "blend": "normal",
                  "opacity": 1, "tone": [], "mask": null,
                  "gradient": {"space": "oklab", "interpolation": "linear", "stops": [[0, "#000000"], [1, "#ffffff"]]}}]}]})"));
}

TEST(Reading, FilesAsPeopleSaveThemEqualACleanOne) {
  const Document clean = parsed(sample);
  EXPECT_EQ(clean.name, "Pavé // 石");
  for (const std::string& text :
       {"\xEF\xBB\xBF" + sample, replaced(sample, "\n", "\r\n"), replaced(sample, "  ", "\t"),
        replaced(sample, ",\n", ", // why\r\n"), "/* a\nnote */" + sample + "\n// the end",
        replaced(sample, "f2-f1", "F2-F1"), replaced(sample, "cellular", "Cellular"),
        replaced(sample, "invert", "INVERT"), replaced(sample, "multiply", " Multiply "),
        replaced(sample, "#aabbcc", "ABC"), replaced(sample, "[8, 6]", "[8.0, 6e0]"), replaced(sample, "é", "\\u00e9"),
        replaced(sample, R"([0, "#aabbcc"], [1, "#ffffff"])", R"([1, "#fff"], [0, "#abc"])")})
    EXPECT_EQ(parsed(text), clean) << text;
}

TEST(Reading, EveryTruncationIsRefusedByName) {
  for (size_t length = 0; length < sample.size(); ++length)
    ASSERT_THAT(error_of([&] { parsed(sample.substr(0, length)); }), testing::StartsWith("test: it is")) << length;
}

TEST(Reading, OneCountOfCellsKeepsThemInProportion) {
  const auto counts = [](const std::vector<std::string>& assignments) {
    const Document document = changed(document_with(R"({"source": "cellular", "cells": 10})"), assignments);
    return cell_counts(document, document.layers[0], document.layers[0].noise, catalog());
  };
  EXPECT_EQ(counts({"size=200x100"}), glm::dvec2(10, 5));
  EXPECT_EQ(counts({"size=100x33"}), glm::dvec2(10, 3));
  EXPECT_EQ(counts({"size=1000x1"}), glm::dvec2(10, 1));
  EXPECT_EQ(counts({"size=100x33", "tile=false"}), glm::dvec2(10, 3.3));
  EXPECT_EQ(counts({"layers.0.params.lattice=hex"}), glm::dvec2(10, 12));
}

TEST(Writing, NamesEveryKeyEvenAtItsDefault) {
  const std::string text = to_json(document_with(R"({"source": "cellular"})"), catalog());
  for (const char* key : {"samples", "tile", "hash", "depth", "cells", "jitter", "search", "fractal", "warp", "blend"})
    EXPECT_THAT(text, HasSubstr(fmt::format("\"{}\": ", key)));
}

TEST(Writing, AnyValidDocumentReadsBackEqual) {
  EXPECT_TRUE(holds_for_random_documents({.count = 300, .most_layers = 4}, [](const Document& document) {
    if (parsed(to_json(document, catalog())) != document) throw Error("it reads back changed");
  }));
}

TEST(Saving, WorksWithAnyLettersInThePath) {
  const ScratchFolder folder;
  const auto path = folder.write("données 石/pavé.cellsmith", "");
  save_document(parsed(sample), path, catalog());
  EXPECT_EQ(load_document(path, catalog()), parsed(sample));
}

TEST(Saving, NeverReplacesAFileByOneThatWouldNotOpen) {
  const ScratchFolder folder;
  const auto path = folder.write("kept.cellsmith", sample);
  Document document = parsed(sample);
  document.layers[0].name = "renamed";
  EXPECT_THAT(error_of([&] { save_document(document, path, catalog()); }), HasSubstr("layers.1.mask"));
  EXPECT_EQ(contents_of(path), sample);
}

TEST(Saving, TheLargestDocumentFitsTheFileLimit) {
  Curve curve{{}};
  for (size_t i = 0; i < limits::curve_points; ++i) curve.points.emplace_back(static_cast<double>(i) / 13, 1.0 / 3);
  const Tone tone(limits::tone_steps, {"curve", {{"points", curve}}});
  const Write write{.map = Map::color, .tone = tone, .gradient = Gradient{.stops{limits::gradient_stops, {1.0 / 3}}}};
  Document document = document_with(R"({"source": "cellular"})");
  document.layers[0].writes.assign(limits::writes, write);
  document.layers.resize(limits::layers, Layer(document.layers[0]));
  EXPECT_EQ(parsed(to_json(document, catalog())), document);
}

TEST(Assignment, EqualsTheSameEditInTheText) {
  const std::vector<std::array<std::string, 3>> cases{
      {"layers.0.params.jitter=0.25", "0.5", "0.25"},
      {" layers.cracks.params.output = F3 ", "f2-f1", "f3"},
      {"layers.0.cells=4x2", "[8, 6]", "[4, 2]"},
      {"layers.0.cells=4,2", "[8, 6]", "[4, 2]"},
      {"layers.0.cells=4", "[8, 6]", "4"},
      {"layers.0.cells.1=2", "[8, 6]", "[8, 2]"},
      {"name=12", "Pavé // 石", "12"},
      {"name=a=b", "Pavé // 石", "a=b"},
      {"tile=FALSE", R"("name": "P)", R"("tile": false, "name": "P)"},
      {"layers.1.mask=null", R"("mask": "cracks",)", ""},
      {"layers.1.warp.amount=2", R"("mask")", R"("warp": {"amount": 2}, "mask")"},
      {"layers.1.tone.2=dome", "3}]", R"(3}, "dome"])"},
      {"layers.1.tone.1.type=dome", R"("power", "exponent": 3)", R"("dome")"},
      {"layers.1.writes.0.gradient.stops.0.1=123456", "#aabbcc", "#123456"},
      {"layers.0.source=white", R"("cellular", "cells": [8, 6], "params": {"output": "f2-f1", "jitter": 0.5})",
       R"("white", "cells": [8, 6])"}};
  for (const auto& [assignment, from, to] : cases)
    EXPECT_EQ(changed(parsed(sample), {assignment}), parsed(replaced(sample, from, to))) << assignment;
}

TEST(Assignment, OfTheSameSourceInOtherLettersKeepsItsSettings) {
  EXPECT_EQ(changed(parsed(sample), {"layers.0.source=Cellular", "layers.1.tone.1.type=POWER"}), parsed(sample));
}

TEST(Assignment, ChecksTheWholeOnlyAfterTheLast) {
  EXPECT_EQ(changed(parsed(sample), {"layers.0.cells=2.5", "tile=false"}).layers[0].noise.cells.across, 2.5);
  EXPECT_THAT(error_of([] { changed(parsed(sample), {"layers.0.cells=2.5"}); }), HasSubstr("2.5 cells cannot tile"));
}

TEST(Assignment, IsRefusedWithItsOwnWords) {
  const std::map<std::string, std::string> refusals{{"seed", "expected KEY=VALUE"},
                                                    {"sead=1", R"(unknown key "sead"; did you mean "seed"?)"},
                                                    {"seed=", "expected a number"},
                                                    {"=1", R"(unknown key "")"},
                                                    {"seed.low=1", "lies inside a single value"},
                                                    {"layers.7.seed=1", "there is no item 7: the list has 2"},
                                                    {"layers.crack.seed=1", R"(did you mean "cracks"?)"},
                                                    {"layers.-1.seed=1", R"(unknown item "-1")"},
                                                    {"layers.0.params.jitter=2", "2 is out of range; use 0 to 1"},
                                                    {"layers.0.params.jitter=nan", "expected a number"},
                                                    {"layers.0.range=[1,", "it is not JSON"}};
  for (const auto& refusal : refusals) {
    EXPECT_THAT(error_of([&] { changed(parsed(sample), {refusal.first}); }),
                testing::AllOf(testing::StartsWith('"' + refusal.first + "\": "), HasSubstr(refusal.second)));
  }
}

TEST(Color, SurvivesBothMixingSpaces) {
  for (int bits = 0; bits < 1 << 24; bits += 4099) {
    const std::string hex = fmt::format("#{:06x}", bits);
    for (const ColorSpace space : {ColorSpace::oklab, ColorSpace::linear})
      ASSERT_EQ(to_hex(from_space(to_space(parse_color(hex).value(), space), space)), hex);
  }
}

}  // namespace
}  // namespace cellsmith::test
