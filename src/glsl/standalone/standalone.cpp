#include "glsl/standalone/standalone.hpp"

#include <algorithm>

#include "base/fail.hpp"
#include "base/words.hpp"
#include "document/domains.hpp"
#include "document/layer_paths.hpp"
#include "document/reads.hpp"
#include "glsl/standalone/control_code.hpp"
#include "glsl/standalone/drawn_noises.hpp"
#include "glsl/standalone/entry_writer.hpp"
#include "glsl/standalone/layers.hpp"
#include "glsl/standalone/self_contained.hpp"
#include "glsl/text/spelling.hpp"
#include "plan/planner.hpp"

namespace cellsmith {
namespace {

std::vector<Map> maps_held(const StandaloneOptions& options) {
  std::vector<Map> maps{options.map};
  for (const Map map : writable_maps) {
    if (options.all_maps && map != options.map) maps.push_back(map);
  }
  return maps;
}

Hash hash_in(ShaderDialect dialect, const Document& document) {
  return dialect == ShaderDialect::es100 ? Hash::floating : document.hash;
}

Plan plan_of(Document document, const Catalog& catalog, const StandaloneOptions& options) {
  document.hash = hash_in(options.dialect, document);
  Plan plan = plan_maps(document, maps_held(options), catalog, {Purpose::standalone});
  for (const Pass& pass : plan.passes) {
    const auto has_points = [&](size_t input) { return std::holds_alternative<PointsPass>(plan.passes[input].work); };
    if (options.dialect == ShaderDialect::es100 && std::ranges::any_of(pass.inputs, has_points)) {
      fail("{} cannot hold layer {}, whose free points need an array; choose another dialect",
           title_of(options.dialect), in_quotes(layer_path(document, pass.layers.front())));
    }
  }
  // Past this a picture could keep a GPU busy for so long that its driver is reset.
  constexpr double most_stacks = 3000;
  if (const double stacks = stacks_for_each_pixel(plan) * (options.map == Map::normal ? 4 : 1); stacks > most_stacks) {
    fail(
        "its surface reads are built on each other, so a shader would work out the height {} times for each pixel, and "
        "the limit is {}; give one a radius of 0, or export the map as an image",
        stacks, most_stacks);
  }
  return plan;
}

std::unique_ptr<EntryWriter> entry_writer(ShaderBuilder& code, const EntryWriter::Subject& subject) {
  switch (subject.document.domain) {
    case Domain::volume: return volume_entry_writer(code, subject);
    case Domain::sphere: return sphere_entry_writer(code, subject);
    default: return plane_entry_writer(code, subject);
  }
}

class StandaloneComposer {
 public:
  StandaloneComposer(const Document& document, const ShaderLibrary& library, const StandaloneOptions& options,
                     NumberRecord* record = nullptr)
      : document_(document),
        library_(library),
        options_(options),
        plan_(plan_of(document, library.catalog(), options)),
        code_(plan_.hash, options.sliders ? Numbers::sliders : Numbers::literals, record),
        entry_(entry_writer(code_, {document, library.catalog(), plan_, options_})) {}

  /// Returns the shader before the library is put in.
  ShaderText write(const MeasureMean& measure, const ControlUniforms& controls = {}) {
    const bool controlled = !controls.uniforms.empty();
    if (controlled) write_controls(code_, controls, options_.dialect);
    entry_->declare_settings();
    write_layers(code_, plan_, document_, library_.catalog(), measure, options_.dialect);
    entry_->write_functions(controlled);
    if (is_for_engine(options_.dialect)) entry_->write_material(controls.uniforms);
    if (options_.has_viewer()) entry_->write_viewer();
    return code_.finish().text;
  }

  Standalone compose(const MeasureMean& measure, const ControlUniforms& controls = {}) {
    const ShaderHost host = host_of(options_.dialect);
    // Whoever calls it needs these two, as Godot's `fragment()` does.
    constexpr std::string_view also_used = "void fragment() { srgb_encode(srgb_decode(vec3(0.0))); }\n";
    std::vector<Passage> passages = self_contained(write(measure, controls), library_, host.version, also_used);
    passages.insert(passages.begin(), {.text = fmt::format("{}{}{}", options_.has_viewer() ? host.directive : "",
                                                           header(), host.precision)});
    return {std::move(passages), code_.sliders(), warnings(controls.warnings), controls.uniforms};
  }

 private:
  std::vector<std::string> warnings(std::vector<std::string> found) const {
    for (const Pass& pass : plan_.passes) {
      const auto* noise = std::get_if<NoisePass>(&pass.work);
      if (noise == nullptr || !noise->shift || !pass.derivatives) continue;
      found.push_back(fmt::format(
          "layer {} takes derivatives and is shifted, so the shader will show the borders of the cells that shift it",
          in_quotes(layer_path(document_, pass.layers.front()))));
    }
    if (!is_for_engine(options_.dialect)) return found;
    if (auto frozen = frozen_uniforms_warning(plan_, document_, library_.catalog()))
      found.push_back(*std::move(frozen));
    return found;
  }

  std::string header() const {
    const std::string name = comment_text(document_.name);
    const std::string description = comment_text(document_.description);
    std::string text =
        comment_paragraph(fmt::format("{}{}{}", name, name.empty() || description.empty() ? "" : ": ", description));
    text += fmt::format("{}// The {}{} as {}, written by Cellsmith.\n//\n{}", text.empty() ? "" : "//\n",
                        is_for_engine(options_.dialect) ? "material" : name_of(options_.map) + " map",
                        document_.domain == Domain::plane ? "" : " of a " + name_of(document_.domain),
                        title_of(options_.dialect),
                        is_for_engine(options_.dialect) ? entry_->material_usage() : entry_->usage());
    if (pattern_differs(options_.dialect, document_, library_.catalog())) {
      text +=
          "//\n// It uses the float hash, so its pattern differs from the document's. Set \"hash\" to \"float\" there "
          "to preview it.\n";
    }
    return text;
  }

  const Document& document_;
  const ShaderLibrary& library_;
  StandaloneOptions options_;
  Plan plan_;
  ShaderBuilder code_;
  std::unique_ptr<EntryWriter> entry_;
};

/// An engine takes every map, and the controls.
StandaloneOptions suited_to_dialect(const StandaloneOptions& options, Domain domain) {
  if (!is_for_engine(options.dialect)) return options;
  return {.dialect = options.dialect,
          .map = domain == Domain::plane ? Map::normal : Map::height,
          .controls = true,
          .all_maps = true,
          .prefix = options.prefix};
}

}  // namespace

bool uses_hash(const Document& document, const Catalog& catalog) {
  return std::ranges::any_of(document.layers, [&](const Layer& layer) {
    return layer.warp || !catalog.source(layer.noise.source).whole_shader();
  });
}

bool pattern_differs(ShaderDialect dialect, const Document& document, const Catalog& catalog) {
  return hash_in(dialect, document) != document.hash && uses_hash(document, catalog);
}

Standalone compose_standalone(const Document& document, const ShaderLibrary& library, const StandaloneOptions& asked,
                              const MeasureMean& measure) {
  const StandaloneOptions options = suited_to_dialect(asked, document.domain);
  if (!options.controls || document.controls.empty())
    return StandaloneComposer(document, library, options).compose(measure);
  ControlUniforms controls =
      control_uniforms(document, library.catalog(), [&](const Document& moved, NumberRecord& record) {
        return StandaloneComposer(moved, library, options, &record).write(measure).body;
      });
  return StandaloneComposer(controls.document, library, options, &controls.record).compose(measure, controls);
}

}  // namespace cellsmith
