#pragma once

#include "cellsmith/glsl/library.hpp"
#include "cellsmith/glsl/shader_dialect.hpp"
#include "glsl/compose/noise_function.hpp"
#include "glsl/standalone/control_uniforms.hpp"
#include "glsl/standalone/host.hpp"
#include "glsl/standalone/passage.hpp"

namespace cellsmith {

struct StandaloneOptions {
  ShaderDialect dialect = ShaderDialect::glsl330;  ///< Any but `html`.
  Map map = Map::color;                            ///< Any but `ao`.
  bool green_down = false;
  bool sliders = false;   ///< Makes uniforms of the main settings.
  bool controls = false;  ///< And of the document's controls.
  bool all_maps = false;  ///< Fills in every written map, and not only what `map` needs.
  std::string prefix{};   ///< As `checked_prefix` gives it. It leaves out the `#version` and the viewer.

  bool has_viewer() const { return !is_for_engine(dialect) && prefix.empty(); }
};

struct Standalone {
  std::vector<Passage> passages;  ///< GLSL, with no prefix yet. The first is the opening comment.
  std::vector<SliderGroup> sliders;
  std::vector<std::string> warnings;  ///< Of where it cannot draw what the renderer does.
  std::vector<ControlUniform> controls;

  std::string text() const { return text_of(passages); }
};

/// A whole shader brings its own randomness.
bool uses_hash(const Document& document, const Catalog& catalog);

/// Whether a dialect lacks the document's hash, so that the picture is another one there.
bool pattern_differs(ShaderDialect dialect, const Document& document, const Catalog& catalog);

/// The text in its dialect, with its prefix. Throws Error, naming the file and quoting the line, for a user's code that
/// has no translation.
std::string finished_text(const Standalone& made, const Document& document, const StandaloneOptions& options);

/// One map of a document as a shader that needs nothing else: the parts of the library that
/// it uses, its layers, the function `cellsmith_MAP`, and a viewer. An engine's has `cellsmith_material` for a viewer.
Standalone compose_standalone(const Document& document, const ShaderLibrary& library, const StandaloneOptions& asked,
                              const MeasureMean& measure);

}  // namespace cellsmith
