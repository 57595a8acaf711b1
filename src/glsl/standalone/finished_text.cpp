#include <filesystem>

#include "glsl/standalone/godot_shader.hpp"
#include "glsl/standalone/hlsl_include.hpp"
#include "glsl/standalone/host.hpp"
#include "glsl/standalone/prefix.hpp"
#include "glsl/standalone/standalone.hpp"
#include "glsl/text/spelling.hpp"
#include "glsl/translate/parse.hpp"
#include "glsl/translate/plain_glsl.hpp"

namespace cellsmith {

std::string finished_text(const Standalone& made, const Document& document, const StandaloneOptions& options) try {
  // An engine's own shader code shares the program of any HLSL.
  const std::string prefix =
      options.prefix.empty() && options.dialect == ShaderDialect::hlsl ? "cellsmith" : options.prefix;
  std::string text = is_for_engine(options.dialect) ? translate::plain_glsl(made.text()) : made.text();
  if (!prefix.empty()) text = with_prefix(text, prefix);
  if (!is_for_engine(options.dialect)) return text;

  translate::Tree tree{text};
  translate::parse(tree);
  const EngineShader shader{document, made.controls, prefix, tree};
  if (options.dialect == ShaderDialect::hlsl) return hlsl_include(shader);
  return godot_shader(shader, [&](int line) {
    const Passage* passage = find_line(made.passages, line).first;
    const std::filesystem::path file = passage != nullptr ? passage->file : "";
    const std::string word = identifier_from(file.stem().string());
    return file.empty() ? "controls" : word.empty() ? "source" : word;
  });
} catch (const translate::Untranslatable& fault) {
  refuse_line(made.passages, fault.line, options.dialect, fault.what());
}

}  // namespace cellsmith
