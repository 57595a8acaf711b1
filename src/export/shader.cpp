#include "cellsmith/export/shader.hpp"

#include "base/fail.hpp"
#include "cellsmith/document/validate.hpp"
#include "export/dialect_check.hpp"
#include "export/web_page.hpp"
#include "glsl/compose/noise_function.hpp"
#include "render/field_pass.hpp"

namespace cellsmith {
namespace {

class Generator {
 public:
  Generator(Renderer& renderer, const Document& document, const ShaderOptions& options)
      : renderer_(renderer), document_(simplified(document)), options_(options) {}

  GeneratedShader shader() const {
    GeneratedShader generated{standalone(options_.dialect).text};
    if (pattern_differs(options_.dialect, document_, renderer_.catalog()))
      generated.warnings.push_back(other_pattern("es100"));
    return generated;
  }

  GeneratedShader page() const {
    GeneratedShader generated;
    PageContents contents{.webgl2 = standalone(ShaderDialect::es300),
                          .same_pattern = !pattern_differs(ShaderDialect::es100, document_, renderer_.catalog()),
                          .moves = moves(),
                          .loops = !reads_clock(document_, renderer_.catalog()),
                          .still = picture(still_side, 0)};
    try {
      contents.webgl1 = standalone(ShaderDialect::es100).text;
      if (!contents.same_pattern) generated.warnings.push_back(other_pattern("the page's WebGL 1 fallback"));
    } catch (const Error& error) {
      generated.warnings.push_back(
          fmt::format("without WebGL 2 the page shows a still picture, since {}", error.what()));
    }
    generated.text = web_page(document_, contents);
    return generated;
  }

 private:
  static constexpr int still_side = 768;

  static std::string other_pattern(std::string_view where) {
    return fmt::format(
        "{} uses the float hash, so its pattern will differ from this document's; set hash=float to preview it", where);
  }

  Standalone standalone(ShaderDialect dialect) const {
    Document hashed = document_;
    hashed.hash = hash_in(dialect, document_);
    const auto measure = [&](const Layer& layer) {
      return FieldPass::measure_means(renderer_.pipeline(), hashed, layer);
    };
    Standalone result = compose_standalone(document_, renderer_.pipeline().library(),
                                           {.dialect = dialect,
                                            .map = options_.map,
                                            .green_down = options_.normal == NormalConvention::directx,
                                            .sliders = options_.dialect == ShaderDialect::html},
                                           measure);
    check_dialect(result.text, dialect);
    return result;
  }

  Image picture(int side, double time) const {
    Document small = document_;
    small.size = fit_within(document_.size, side);
    small.samples = 1;
    return renderer_.render(small, options_.map, {time, options_.normal});
  }

  /// Tone steps may move the picture too, and only drawing tells. The moment is no simple share of the loop.
  bool moves() const {
    constexpr int side = 96;
    return reads_clock(document_, renderer_.catalog()) ||
           picture(side, 0).values != picture(side, 0.381966 * document_.loop).values;
  }

  Renderer& renderer_;
  Document document_;
  ShaderOptions options_;
};

}  // namespace

GeneratedShader generate_shader(Renderer& renderer, const Document& document, const ShaderOptions& options) {
  validate(document, renderer.catalog());
  if (options.map == Map::ao) {
    fail("the ao map cannot be a shader, because it needs a pass over the whole height map; render it as an image");
  }
  // A fault in a user's own file is then reported with its line, and not blamed on the dialect.
  for (const Layer& layer : document.layers) {
    if (names_shader(layer.noise.source) || (layer.warp && names_shader(layer.warp->noise.source)))
      renderer.pipeline().use(compose_field(document, layer, renderer.catalog()));
  }
  const Generator generator(renderer, document, options);
  return options.dialect == ShaderDialect::html ? generator.page() : generator.shader();
}

}  // namespace cellsmith
