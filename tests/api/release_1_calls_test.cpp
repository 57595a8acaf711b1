// Every public function of release 1, called as a program of that time would call it. Never change a call.
// The members that are marked as no stable interface are left out.
#include <gtest/gtest.h>

#include "cellsmith/base/error.hpp"
#include "cellsmith/document/catalog.hpp"
#include "cellsmith/document/color.hpp"
#include "cellsmith/document/document.hpp"
#include "cellsmith/document/fields.hpp"
#include "cellsmith/document/history.hpp"
#include "cellsmith/document/json.hpp"
#include "cellsmith/document/map.hpp"
#include "cellsmith/document/parameter.hpp"
#include "cellsmith/document/presets.hpp"
#include "cellsmith/document/validate.hpp"
#include "cellsmith/export/export.hpp"
#include "cellsmith/export/shader.hpp"
#include "cellsmith/gl/headless_context.hpp"
#include "cellsmith/glsl/library.hpp"
#include "cellsmith/glsl/shader_dialect.hpp"
#include "cellsmith/render/continuity.hpp"
#include "cellsmith/render/image.hpp"
#include "cellsmith/render/renderer.hpp"
#include "support/files.hpp"

namespace cellsmith::test {
namespace {

using Words = std::vector<std::string>;

/// Four square cells with a point in the middle of each, and a hidden layer that names them.
Document four_cells() {
  const Layer cells{"cells", true, {"cellular", {2, 2}, 0, {{"jitter", 0.0}}}};
  const Layer above{"above", false, {"perlin"}, {0, 0}, "cells", Warp{}, Motion{}, {0, 1}, {}, Mask{"cells"}};
  return {"Four", "Cells", {16, 8}, 1, true, 0, 4, Hash::integer, {}, {cells, above}};
}

class Release1Calls : public testing::Test {
 protected:
  ShaderLibrary library_;
  const Catalog& catalog_ = library_.catalog();
  Document document_ = four_cells();
  ScratchFolder folder_;
};

TEST_F(Release1Calls, OnColoursAndNames) {
  const std::optional<Color> orange = parse_color("#F80");
  EXPECT_EQ(to_hex(orange.value_or(Color())), "#ff8800");
  const glm::dvec3 light = to_space({255, 0, 0}, ColorSpace::linear);
  EXPECT_TRUE((from_space(light, ColorSpace::linear) == Color{255, 0, 0}));
  EXPECT_TRUE((color_at(Gradient(), 1.0) == Color{255, 255, 255}));
  const Words& maps = map_names();
  EXPECT_EQ(maps.at(7), name_of(Map::ao));
  const Words& dialects = shader_dialect_names();
  EXPECT_EQ(dialects.at(4), "html");
  EXPECT_EQ(title_of(ShaderDialect::glsl330), "GLSL 330");
}

TEST_F(Release1Calls, OnParameters) {
  const Parameter kind{"kind",           "Help",          {0, 1}, {}, {{"a", "First"}, {"b", "Second"}},
                       {"mode", {"on"}}, std::string("a")};
  const Settings settings{{"kind", std::string("b")}, {"mode", std::string("on")}};
  EXPECT_EQ(kind.choice_names(), (Words{"a", "b"}));
  EXPECT_EQ(kind.choice_index(kind.value_in(settings)), 1);
  const std::optional<std::string> objection = kind.objection(std::string("c"));
  EXPECT_TRUE(objection.has_value());
  EXPECT_TRUE(kind.applies.holds(settings));
  EXPECT_TRUE(numbers_in(vector_value({1, 2, 3, 4}, 3)) == glm::dvec4(1, 2, 3, 0));
  EXPECT_EQ(curve_slopes(Curve()), (std::vector<double>{1, 1}));
}

template <class... Owners>
bool all_have_fields() {
  return ((!fields<Owners>().empty() && settings_of(Owners()).size() == fields<Owners>().size()) && ...);
}

TEST_F(Release1Calls, OnFields) {
  EXPECT_TRUE((all_have_fields<Document, Material, Layer, Noise, Fractal, Warp, Motion, Mask, Write, Gradient>()));
  EXPECT_TRUE(parameter_of<Material>("depth").initial == Value(0.04));
  const std::vector<Field<Document>>& rows = fields<Document>();
  Document copy;
  for (const Field<Document>& row : rows) row.set(copy, row.get(document_));
  EXPECT_TRUE(copy.size == document_.size);
}

TEST_F(Release1Calls, OnTheCatalog) {
  const Operator& cellular = catalog_.source("Cellular");
  EXPECT_EQ(cellular.label(), "cellular");
  EXPECT_EQ(cellular.complete().size(), cellular.parameters.size());
  EXPECT_TRUE(cellular.complete({{"jitter", 0.25}}).at("jitter") == Value(0.25));
  EXPECT_EQ(cellular.row_height_with({}), 1);
  EXPECT_EQ(catalog_.tone("power").parameters.at(0).key, "exponent");
  EXPECT_THROW(catalog_.source("absent"), Error);
  const std::filesystem::path shader = folder_.write("a.frag", "void main() { gl_FragColor = vec4(1.0); }");
  EXPECT_TRUE(names_shader(shader));
  EXPECT_TRUE(catalog_.describe_file(shader).picture);
}

TEST_F(Release1Calls, OnTheShaderLibrary) {
  const size_t stamp = shader_folder_stamp(folder_.path());
  const std::string* text = library_.find("tones/invert.glsl");
  ASSERT_NE(text, nullptr);
  folder_.write("tones/half.glsl",
                "// Halves.\n\nfloat half_tone(float x, float cell, float phase) { return x / 2.0; }");
  EXPECT_NE(shader_folder_stamp(folder_.path()), stamp);
  library_.keep_operators_of(ShaderLibrary(folder_.path()));
  const ShaderLibrary copy = library_.afresh();
  EXPECT_EQ(copy.catalog().tone("half").help, "Halves.");
}

TEST_F(Release1Calls, OnADocument) {
  const Layer& above = document_.layers[1];
  EXPECT_EQ(find_layer(document_, "above"), std::optional<size_t>(1));
  EXPECT_EQ(masking_layer(document_, Mask{"cells"}), std::optional<size_t>(0));
  EXPECT_EQ(shifting_layer(document_, above), std::optional<size_t>(0));
  EXPECT_TRUE(repeats(document_, above));
  EXPECT_TRUE(cell_counts(document_, above, above.noise, catalog_) == glm::dvec2(8, 4));
  EXPECT_FALSE(reads_clock(above, catalog_));
  EXPECT_EQ(phase_at(document_, 5.0), 0.25);
  EXPECT_FALSE(simplified(document_).layers[1].warp.has_value());
  EXPECT_NO_THROW(validate(document_, catalog_));
  EXPECT_EQ(warnings_of(document_, catalog_), Words());
}

TEST_F(Release1Calls, OnHistory) {
  EXPECT_TRUE(History().current() == Document());
  History history(document_);
  history.commit(Document());
  EXPECT_TRUE(history.can_undo());
  history.undo();
  EXPECT_TRUE(history.can_redo() && history.current() == document_);
  history.redo();
  EXPECT_TRUE(history.current() == Document());
}

TEST_F(Release1Calls, OnReadingAndWriting) {
  const Document parsed = parse_document(to_json(document_, catalog_), "origin", catalog_);
  const std::filesystem::path file = folder_ / "a.cellsmith";
  EXPECT_TRUE(parse_document_of(file, to_json_for(file, parsed, catalog_), catalog_) == parsed);
  save_document(parsed, file, catalog_);
  EXPECT_TRUE(load_document(file, catalog_) == parsed);
  EXPECT_EQ(with_assignments(parsed, Words{"seed=7"}, catalog_).seed, 7);
  const Words presets = preset_names();
  EXPECT_TRUE(names_preset("preset:" + presets.at(0)));
  EXPECT_TRUE(load_input("preset:lava", catalog_) == load_preset("lava", catalog_));
}

TEST_F(Release1Calls, OnRendering) {
  const HeadlessContext context;
  Renderer renderer;
  EXPECT_EQ(renderer.catalog().sources.size(), catalog_.sources.size());
  const Image height = renderer.render(document_, Map::height);
  EXPECT_TRUE(height.size == glm::ivec2(16, 8) && height.channels == 1);
  EXPECT_GT(height.at(0, 0), height.at(4, 2));
  const Image normal = renderer.render(document_, Map::normal, {1.5, NormalConvention::directx});
  EXPECT_EQ(normal.at(3, 2, 1), normal.values[normal.index(3, 2) + 1]);
  EXPECT_EQ(renderer.render_lit(document_, {Shape::plane}, {8, 8}).values,
            renderer.render_lit(document_, {Shape::plane}, {8, 8}, 0.0).values);
  EXPECT_EQ(renderer.feature_points(document_, 0).points.size(), 4);
  EXPECT_EQ(renderer.feature_points(document_, 0, 1.5).cell_corners.size(), 4);
  EXPECT_LE(measure_continuity(renderer, document_).across, Continuity::tolerance);
}

TEST_F(Release1Calls, OnExporting) {
  const HeadlessContext context;
  Renderer renderer(library_);
  Export plain(renderer, document_, {{folder_ / "color.png"}});
  Export timed(renderer, document_, std::vector<Output>{{folder_ / "height.png", Map::height, 16}}, {1.5});
  for (Export* files : {&plain, &timed}) {
    while (!files->step()) EXPECT_LE(files->progress(), 1.0);
  }
  EXPECT_EQ(read_png(folder_ / "color.png").image.channels, 3);
  EXPECT_EQ(read_png(folder_ / "height.png").depth, 16);
  EXPECT_TRUE(Image().values.empty());
  save_image(Image({2, 1}, 4), folder_ / "clear.png");
  EXPECT_EQ(read_png(folder_ / "clear.png").image.values, std::vector<float>(8));

  EXPECT_NE(generate_shader(renderer, document_).text.find("#version 330"), std::string::npos);
  const GeneratedShader web =
      generate_shader(renderer, document_, {ShaderDialect::es100, Map::height, NormalConvention::opengl});
  EXPECT_EQ(web.warnings.size(), 1);
}

}  // namespace
}  // namespace cellsmith::test
