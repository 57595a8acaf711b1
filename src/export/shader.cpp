#include "cellsmith/export/shader.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "cellsmith/base/error.hpp"
#include "export/dialect_check.hpp"
#include "export/shader_limits.hpp"
#include "export/web_page.hpp"
#include "gl/reset.hpp"
#include "glsl/standalone/host.hpp"
#include "glsl/standalone/prefix.hpp"
#include "plan/planner.hpp"
#include "render/pass_runner.hpp"

namespace cellsmith {
namespace {

/// Idle fractals and warps would only lengthen the text. An idle motion stays, since a source can tell that it is
/// there, and so does whatever a uniform may wake.
Document shortened(const Document& document, bool controlled) {
  Document shorter = simplified(document);
  for (size_t i = 0; i < document.layers.size(); ++i) {
    shorter.layers[i].motion = document.layers[i].motion;
    if (controlled && !document.layers[i].drives.empty()) shorter.layers[i] = document.layers[i];
  }
  return shorter;
}

class Generator {
 public:
  Generator(Renderer& renderer, const Document& document, const ShaderOptions& options, std::string prefix)
      : renderer_(renderer),
        controlled_(options.controls || options.dialect == ShaderDialect::html || is_for_engine(options.dialect)),
        document_(shortened(document, controlled_)),
        options_(options),
        prefix_(std::move(prefix)) {}

  GeneratedShader shader() const {
    const bool has_fallback = document_.domain != Domain::plane && !is_for_engine(options_.dialect);
    const Standalone made = has_fallback ? whole_material() : standalone(options_.dialect);
    GeneratedShader generated{finished_text(made, document_, {.dialect = options_.dialect, .prefix = prefix_}),
                              made.warnings};
    if (pattern_differs(options_.dialect, document_, renderer_.catalog()))
      generated.warnings.push_back(other_pattern(title_of(ShaderDialect::es100)));
    return generated;
  }

  GeneratedShader page() const {
    PageContents contents{.webgl2 = standalone(ShaderDialect::es300),
                          .same_pattern = !pattern_differs(ShaderDialect::es100, document_, renderer_.catalog()),
                          .moves = moves(),
                          .loops = !reads_clock(document_, renderer_.catalog()),
                          .still = picture(still_side, 0)};
    GeneratedShader generated{.warnings = contents.webgl2.warnings};
    try {
      contents.webgl1 = standalone(ShaderDialect::es100).text();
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
        "{} uses the float hash, so its pattern will differ from this document's; to preview it, set the document's "
        "hash to float",
        where);
  }

  Standalone standalone(ShaderDialect dialect, bool all_maps = false) const {
    const auto measure = [&](const Pass& mean) { return measure_mean(renderer_.pipeline(), mean); };
    Standalone result = compose_standalone(document_, renderer_.pipeline().library(),
                                           {.dialect = dialect,
                                            .map = options_.map,
                                            .green_down = options_.normal == NormalConvention::directx,
                                            .sliders = options_.dialect == ShaderDialect::html,
                                            .controls = controlled_,
                                            .all_maps = all_maps,
                                            .prefix = prefix_},
                                           measure);
    check_dialect(result.passages, dialect);
    return result;
  }

  /// A mesh needs several maps at once. What stands in the way of another must not cost the one that was asked for.
  Standalone whole_material() const {
    try {
      return standalone(options_.dialect, true);
    } catch (const Error& error) {
      Standalone lone = standalone(options_.dialect);
      lone.warnings.push_back(
          fmt::format("the shader holds the {} map and no other, since {}", name_of(options_.map), error.what()));
      return lone;
    }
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
  bool controlled_;
  Document document_;
  ShaderOptions options_;
  std::string prefix_;
};

}  // namespace

GeneratedShader generate_shader(Renderer& renderer, const Document& document, const ShaderOptions& options) {
  std::string prefix = checked_prefix(options.prefix, options.dialect);
  check_shader_limits(document, renderer.catalog(), options);
  // A fault in a user's own file is then reported with its line, and not blamed on the dialect.
  for (size_t i = 0; i < document.layers.size(); ++i) {
    if (std::ranges::none_of(noises_of(document.layers[i]), names_shader, &Noise::source)) continue;
    PassRunner(renderer.pipeline(), plan_noise(document, i, renderer.catalog())).prepare_all();
  }
  const Generator generator(renderer, document, options, std::move(prefix));
  GeneratedShader generated = options.dialect == ShaderDialect::html ? generator.page() : generator.shader();
  // A part that fails is left out with a warning, but a lost context is no fault of that part.
  gl::check_context();
  return generated;
}

}  // namespace cellsmith
