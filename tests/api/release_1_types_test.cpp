// The public structs, enums and constants as release 1 had them. Programs rely on all of this, so never change it.
#include <gtest/gtest.h>

#include "cellsmith/base/error.hpp"
#include "cellsmith/document/fields.hpp"
#include "cellsmith/document/history.hpp"
#include "cellsmith/document/json.hpp"
#include "cellsmith/document/limits.hpp"
#include "cellsmith/export/export.hpp"
#include "cellsmith/export/shader.hpp"
#include "cellsmith/gl/headless_context.hpp"
#include "cellsmith/render/continuity.hpp"

namespace cellsmith::test {
namespace {

using glm::dvec2;
using glm::ivec2;
using std::optional;
using std::string;
using std::vector;

/// A struct whose first members have these types. More may follow them.
template <class Struct, class... Types>
struct Layout {
  /// Whether it can be built by position, and these are its first members in order, with no other among them.
  static bool is(Types Struct::*... members) {
    const Struct built = std::apply([](const Types&... values) { return Struct{values...}; }, std::tuple<Types...>());
    size_t end = 0;
    const auto follows = [&](const void* member, size_t size, size_t alignment) {
      const size_t start = (end + alignment - 1) / alignment * alignment;
      end = start + size;
      return member == reinterpret_cast<const char*>(&built) + start;
    };
    return (follows(&(built.*members), sizeof(Types), alignof(Types)) && ...);
  }
};

template <auto... Values>
constexpr bool count_from_zero() {
  int next = 0;
  return ((static_cast<int>(Values) == next++) && ...);
}

static_assert(count_from_zero<ColorSpace::oklab, ColorSpace::linear>());
static_assert(count_from_zero<Interpolation::linear, Interpolation::smooth, Interpolation::stepped>());
static_assert(count_from_zero<Hash::integer, Hash::floating, Hash::sine>());
static_assert(count_from_zero<FractalKind::fbm, FractalKind::ridged, FractalKind::billow>());
static_assert(count_from_zero<Read::value, Read::cell, Read::facet, Read::center, Read::height, Read::rgb, Read::color,
                              Read::alpha>());
static_assert(count_from_zero<Blend::normal, Blend::add, Blend::subtract, Blend::multiply, Blend::screen,
                              Blend::overlay, Blend::min, Blend::max, Blend::difference>());
static_assert(count_from_zero<Map::height, Map::color, Map::roughness, Map::metallic, Map::emission, Map::opacity,
                              Map::normal, Map::ao>());
static_assert(count_from_zero<Form::words, Form::image, Form::vector, Form::color>());
static_assert(count_from_zero<ShaderDialect::glsl330, ShaderDialect::es300, ShaderDialect::es100,
                              ShaderDialect::shadertoy, ShaderDialect::html>());
static_assert(count_from_zero<NormalConvention::opengl, NormalConvention::directx>());
static_assert(count_from_zero<Shape::plane, Shape::sphere, Shape::cube>());

// A visitor of a Value names every alternative, so it cannot even gain one.
static_assert(std::is_same_v<Value, std::variant<bool, int, double, ivec2, dvec2, CellCount, Curve, string>>);
static_assert(std::is_same_v<Settings, std::map<string, Value, std::less<>>>);
static_assert(std::is_same_v<Tone, vector<ToneStep>>);
static_assert(std::is_base_of_v<std::runtime_error, Error> && std::is_constructible_v<Error, string>);
static_assert(std::is_default_constructible_v<HeadlessContext> && std::is_copy_constructible_v<ShaderLibrary>);

template <class... Types>
constexpr bool are_values = (std::regular<Types> && ...);
static_assert(are_values<Color, Stop, Gradient, CellCount, Curve, Interval, Fractal, Noise, Warp, Motion, ToneStep,
                         Mask, Write, Layer, Material, Document, LitView>);

// What was accepted stays accepted.
static_assert(format_version >= 1 && History::depth >= 1000 && Continuity::tolerance == 0.005);
static_assert(limits::image_side >= 16384 && limits::samples >= 64 && limits::file_bytes >= 1 << 20);
static_assert(limits::nesting >= 16 && limits::text_bytes >= 1000 && limits::layers >= 16 && limits::writes >= 8);
static_assert(limits::tone_steps >= 8 && limits::gradient_stops >= 16 && limits::curve_points >= 12);
static_assert(limits::octaves >= 10 && limits::cells >= 16384 && limits::fewest_cells <= 0.001);
static_assert(limits::seed == 2147483647 && limits::include_depth >= 32 && limits::shader_bytes >= 4 << 20);
static_assert(limits::shader_lines >= 100000 && limits::uniforms >= 128 && limits::images >= 15);
static_assert(limits::sampled_side >= 8192 && limits::sampled_bytes >= 256 << 20);

static_assert(is_color(Read::rgb) && !is_color(Read::alpha) && is_color(Map::emission) && !is_color(Map::normal));
static_assert(channel_count(Map::normal) == 3 && written_map(Map::ao) == Map::height);
static_assert(all_maps[0] == Map::color && all_maps[7] == Map::opacity);

TEST(Release1, ADocumentsStructsKeepTheirMembersInOrder) {
  EXPECT_TRUE((Layout<Color, std::uint8_t, std::uint8_t, std::uint8_t>::is(&Color::red, &Color::green, &Color::blue)));
  EXPECT_TRUE((Layout<Stop, double, Color>::is(&Stop::position, &Stop::color)));
  EXPECT_TRUE((Layout<Gradient, ColorSpace, Interpolation, vector<Stop>>::is(&Gradient::space, &Gradient::interpolation,
                                                                             &Gradient::stops)));
  EXPECT_TRUE((Layout<Fractal, FractalKind, int, double, double>::is(&Fractal::kind, &Fractal::octaves,
                                                                     &Fractal::lacunarity, &Fractal::gain)));
  EXPECT_TRUE((Layout<Noise, string, CellCount, int, Settings, optional<Fractal>>::is(
      &Noise::source, &Noise::cells, &Noise::seed, &Noise::params, &Noise::fractal)));
  EXPECT_TRUE((Layout<Warp, Noise, double, int>::is(&Warp::noise, &Warp::amount, &Warp::passes)));
  EXPECT_TRUE((
      Layout<Motion, double, double, int, ivec2>::is(&Motion::amount, &Motion::warp, &Motion::speed, &Motion::scroll)));
  EXPECT_TRUE((Layout<ToneStep, string, Settings>::is(&ToneStep::type, &ToneStep::params)));
  EXPECT_TRUE((Layout<Mask, string, Read, int, dvec2>::is(&Mask::layer, &Mask::read, &Mask::variant, &Mask::range)));
  EXPECT_TRUE((Layout<Write, Map, Read, int, dvec2, Tone, dvec2, optional<Gradient>, Blend, double, optional<Mask>>::is(
      &Write::map, &Write::read, &Write::variant, &Write::range, &Write::tone, &Write::levels, &Write::gradient,
      &Write::blend, &Write::opacity, &Write::mask)));
  EXPECT_TRUE((Layout<Layer, string, bool, Noise, dvec2, string, optional<Warp>, optional<Motion>, dvec2, Tone,
                      optional<Mask>, vector<Write>>::is(&Layer::name, &Layer::visible, &Layer::noise, &Layer::offset,
                                                         &Layer::shift_by, &Layer::warp, &Layer::motion, &Layer::range,
                                                         &Layer::tone, &Layer::mask, &Layer::writes)));
  EXPECT_TRUE((Layout<Material, double, double, double, double>::is(&Material::depth, &Material::occlusion,
                                                                    &Material::occlusion_radius, &Material::glow)));
  EXPECT_TRUE((Layout<Document, string, string, ivec2, int, bool, int, double, Hash, Material, vector<Layer>>::is(
      &Document::name, &Document::description, &Document::size, &Document::samples, &Document::tile, &Document::seed,
      &Document::loop, &Document::hash, &Document::material, &Document::layers)));
}

TEST(Release1, DescriptorsKeepTheirMembersInOrder) {
  EXPECT_TRUE((Layout<CellCount, double, optional<double>>::is(&CellCount::across, &CellCount::down)));
  EXPECT_TRUE((Layout<Curve, vector<dvec2>>::is(&Curve::points)));
  EXPECT_TRUE((Layout<Interval, double, double>::is(&Interval::low, &Interval::high)));
  EXPECT_TRUE((Layout<Choice, string, string>::is(&Choice::name, &Choice::help)));
  EXPECT_TRUE((Layout<Condition, string, vector<string>>::is(&Condition::key, &Condition::choices)));
  EXPECT_TRUE(
      (Layout<Parameter, string, string, Interval, optional<Interval>, vector<Choice>, Condition, Value, Form, int>::is(
          &Parameter::key, &Parameter::help, &Parameter::range, &Parameter::slider, &Parameter::choices,
          &Parameter::applies, &Parameter::initial, &Parameter::form, &Parameter::components)));
  EXPECT_TRUE(
      (Layout<Operator, string, string, vector<Parameter>, bool, bool, bool, double, Condition, bool, bool, bool,
              vector<string>, std::shared_ptr<const UserSource>>::is(&Operator::name, &Operator::help,
                                                                     &Operator::parameters, &Operator::has_points,
                                                                     &Operator::plain, &Operator::uniform,
                                                                     &Operator::row_height, &Operator::staggered,
                                                                     &Operator::picture, &Operator::translucent,
                                                                     &Operator::timed, &Operator::warnings,
                                                                     &Operator::file)));
  EXPECT_TRUE(
      (Layout<Catalog, vector<Operator>, vector<Operator>,
              std::function<const Operator&(const std::filesystem::path&)>>::is(&Catalog::sources, &Catalog::tones,
                                                                                &Catalog::describe_file)));
  using Row = Field<Layer>;
  EXPECT_TRUE(
      (Layout<Row, Parameter, std::function<Value(const Layer&)>, std::function<void(Layer&, const Value&)>>::is(
          &Row::parameter, &Row::get, &Row::set)));
}

TEST(Release1, TheStructsOfRenderingAndExportingKeepTheirMembersInOrder) {
  EXPECT_TRUE((Layout<RenderOptions, double, NormalConvention>::is(&RenderOptions::time, &RenderOptions::normal)));
  EXPECT_TRUE((Layout<FeaturePoints, dvec2, dvec2, vector<dvec2>, vector<dvec2>>::is(
      &FeaturePoints::period, &FeaturePoints::cell_size, &FeaturePoints::points, &FeaturePoints::cell_corners)));
  EXPECT_TRUE((Layout<LitView, Shape, glm::vec2, glm::vec2, float, float, int>::is(
      &LitView::shape, &LitView::orbit, &LitView::light, &LitView::zoom, &LitView::displacement, &LitView::repeat)));
  EXPECT_TRUE(
      (Layout<Continuity, double, double, double>::is(&Continuity::across, &Continuity::down, &Continuity::loop)));
  EXPECT_TRUE((Layout<Output, std::filesystem::path, Map, int>::is(&Output::path, &Output::map, &Output::depth)));
  EXPECT_TRUE((Layout<ShaderOptions, ShaderDialect, Map, NormalConvention>::is(
      &ShaderOptions::dialect, &ShaderOptions::map, &ShaderOptions::normal)));
  EXPECT_TRUE(
      (Layout<GeneratedShader, string, vector<string>>::is(&GeneratedShader::text, &GeneratedShader::warnings)));
}

TEST(Release1, ADocumentsDefaultsStay) {
  const Noise noise{"perlin", {8, std::nullopt}, 0, {}, std::nullopt};
  const Write write{Map::height, Read::value, 0, {0, 1}, {}, {0, 1}, std::nullopt, Blend::normal, 1, std::nullopt};
  EXPECT_TRUE(Noise() == noise);
  EXPECT_TRUE(Write() == write);
  EXPECT_TRUE((Layer() == Layer{"", true, noise, {0, 0}, "", {}, {}, {0, 1}, {}, {}, {write, {Map::color}}}));
  EXPECT_TRUE((Fractal() == Fractal{FractalKind::fbm, 1, 2, 0.5}));
  EXPECT_TRUE((Warp() == Warp{{"perlin", {4}}, 0, 1}));
  EXPECT_TRUE((Motion() == Motion{0, 0, 1, {0, 0}}));
  EXPECT_TRUE((Mask() == Mask{"", Read::value, 0, {0, 1}}));
  EXPECT_TRUE(
      (Gradient() == Gradient{ColorSpace::oklab, Interpolation::linear, {{0, {0, 0, 0}}, {1, {255, 255, 255}}}}));
  EXPECT_TRUE((Document() == Document{"", "", {1024, 1024}, 1, true, 0, 4, Hash::integer, {0.04, 1, 0.05, 1}, {}}));
}

TEST(Release1, TheDefaultsOfOptionsStay) {
  EXPECT_TRUE((LitView() == LitView{Shape::sphere, {0, 0}, {-48, 38}, 1, 1, 1}));
  EXPECT_TRUE(RenderOptions().time == 0 && RenderOptions().normal == NormalConvention::opengl);
  EXPECT_TRUE(Output().map == Map::color && Output().depth == 8);
  const ShaderOptions shader;
  EXPECT_TRUE(shader.dialect == ShaderDialect::glsl330 && shader.map == Map::color &&
              shader.normal == NormalConvention::opengl);
}

}  // namespace
}  // namespace cellsmith::test
