#include "glsl/import/foreign.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "base/words.hpp"
#include "glsl/import/conventions.hpp"

namespace cellsmith {
namespace {

struct Telltale {
  std::string_view word;
  std::string_view convention;
  bool entry = false;  ///< It is a way in, and so tells nothing of a file that has one of Cellsmith's too.
};

constexpr std::array telltales{Telltale{"isf_FragNormCoord", "ISF (the Interactive Shader Format)"},
                               Telltale{"RENDERSIZE", "ISF (the Interactive Shader Format)"},
                               Telltale{"shader_type", "Godot's shading language"},
                               Telltale{"SubShader", "Unity's ShaderLab"},
                               Telltale{"SV_Target", "HLSL"},
                               Telltale{"SV_TARGET", "HLSL"},
                               Telltale{"metal_stdlib", "the Metal Shading Language"},
                               Telltale{"vec4f", "WGSL"},
                               Telltale{"f32", "WGSL", true},
                               Telltale{"TDOutputSwizzle", "TouchDesigner's GLSL"},
                               Telltale{"sTD2DInputs", "TouchDesigner's GLSL"},
                               Telltale{"FlutterFragCoord", "Flutter's GLSL"},
                               Telltale{"gl_Position", "a vertex shader"},
                               Telltale{"gl_GlobalInvocationID", "a compute shader"},
                               Telltale{"mainSound", "Shadertoy's Sound tab", true},
                               Telltale{"mainCubemap", "Shadertoy's Cubemap tab", true},
                               Telltale{"mainVR", "Shadertoy's mainVR", true},
                               Telltale{"renderMain", "Synesthesia's GLSL", true},
                               Telltale{"Texel", "LÖVE's GLSL", true},
                               Telltale{"FC", "twigl's geeker mode", true}};

/// An ISF file opens with its settings, as JSON in a comment.
bool opens_as_isf(const Token& first) {
  return first.text.starts_with("/*") && trim(first.text.substr(2)).starts_with('{') &&
         (first.text.find("\"ISFVSN\"") != std::string_view::npos ||
          first.text.find("\"INPUTS\"") != std::string_view::npos);
}

Names vec3_variables(const Syntax& syntax) {
  Names names;
  for_each_declarator(syntax, [&](const Variables& variables, const Declarator& one) {
    if (variables.type == "vec3") names.emplace(one.name->text);
  });
  return names;
}

/// A guess, from its words alone. `code` starts with the place that a texture is read at.
bool may_have_three_coordinates(Code code, const Names& vectors) {
  int depth = 0;
  for (size_t at = 0; at + 2 < code.size() && code[0]->text != "vec2"; ++at) {
    const std::string_view text = code[at]->text;
    if ((depth += bracket_step(text)) < 0 || text == ";" || (depth == 0 && text == ",")) break;
    const bool three = vectors.contains(text) || among(text, {"vec3", "reflect", "refract"});
    if (three && (code[at + 1]->text != "." || code[at + 2]->text.size() == 3)) return true;
  }
  return false;
}

void add_cube_reads(const Listing& listing, const Syntax& syntax, std::vector<ForeignSign>& signs) {
  const Names vectors = vec3_variables(syntax);
  const Code code = syntax.code;
  for (size_t at = 0; at + 4 < code.size(); ++at) {
    if (!code[at]->text.starts_with("texture") || !names_channel(code[at + 2]->text)) continue;
    if (!code[at]->text.starts_with("textureCube") && !may_have_three_coordinates(code.subspan(at + 4), vectors))
      continue;
    const std::string words = unread_convention(fmt::format("a cube map or a volume on {}", code[at + 2]->text),
                                                "a channel is a flat image or a buffer");
    signs.push_back({listing[code[at]->line - 1].diagnostic(words), std::string(code[at + 2]->text)});
  }
}

}  // namespace

std::string unread_convention(std::string_view convention, std::string_view advice) {
  return fmt::format("Cellsmith does not read {}{}{}", convention, advice.empty() ? "" : "; ", advice);
}

std::vector<ForeignSign> foreign_signs(const Listing& listing, const Syntax& syntax) {
  const std::vector<Token>& tokens = syntax.tokens;
  std::vector<ForeignSign> signs;
  const auto add = [&](const Token& token, std::string_view convention) {
    const SourceLine& line = listing[token.line - 1];
    signs.push_back({{line.file, line.number, unread_convention(convention)}});
  };
  const auto first = std::ranges::find_if(tokens, [](const Token& token) { return token.kind != Token::Kind::space; });
  if (first != tokens.end() && opens_as_isf(*first)) add(*first, telltales.front().convention);
  Names declared;
  for_each_declarator(syntax, [&](const Variables&, const Declarator& one) { declared.emplace(one.name->text); });
  const bool enters = std::ranges::any_of(syntax.functions, [](const Function& function) {
    const std::string_view name = function.name->text;
    return among(name, {"main", "mainImage"}) || name.ends_with("_noise") || name.ends_with("_noise3");
  });
  for (const Telltale& telltale : telltales) {
    const auto found = std::ranges::find(tokens, telltale.word, &Token::text);
    if (found != tokens.end() && !(enters && (telltale.entry || declared.contains(telltale.word))))
      add(*found, telltale.convention);
  }
  add_cube_reads(listing, syntax, signs);
  return signs;
}

std::optional<std::string_view> unread_texture(std::string_view sampler) {
  if (sampler.starts_with("texFFT")) return "Bonzomatic's sound";
  if (sampler.starts_with("u_pyramid")) return "glslViewer's convolution pyramids";
  if (sampler.starts_with("u_flood")) return "glslViewer's floods";
  if (sampler.starts_with("u_scene") || among(sampler, {"u_cubeMap", "u_lightShadowMap"}))
    return "glslViewer's 3D scene";
  return std::nullopt;
}

}  // namespace cellsmith
