#include "glsl/import/conventions.hpp"

#include <algorithm>
#include <map>
#include <vector>

namespace cellsmith {
namespace {

bool among(std::string_view name, std::initializer_list<std::string_view> names) {
  return std::ranges::find(names, name) != names.end();
}

}  // namespace

std::optional<GivenInput> given_input(std::string_view name, std::string_view type) {
  const bool vector = type.find("vec") != std::string_view::npos;
  if (type == "float" && among(name, {"uTime", "time"})) name = "u_time";
  if (vector && among(name, {"uResolution", "resolution"})) name = "u_resolution";
  if (vector && name == "uMouse") name = "u_mouse";
  constexpr std::string_view size = "vec4(cellsmith_size, 1.0, 1.0)";
  constexpr std::string_view frame = "floor(60.0 * cellsmith_time + 0.001)";
  // A real date would make every export differ.
  constexpr std::string_view date = "vec4(2000.0, 0.0, 1.0, cellsmith_time)";
  constexpr bool timed = true;
  constexpr bool pointed = true;
  static const std::vector<GivenInput> inputs{
      {"u_resolution", "", size},
      {"u_time", "", "cellsmith_time", timed},
      {"u_mouse", "", "vec4(cellsmith_mouse, 0.0, 0.0)", !timed, pointed},
      {"u_delta", "", "1.0 / 60.0"},
      {"u_frame", "", frame, timed},
      {"u_date", "", date, timed},
      {"gl_FragCoord", "vec4", "vec4(cellsmith_pixel, 0.5, 1.0)"},
      {"iResolution", "vec3", size},
      {"iTime", "float", "cellsmith_time", timed},
      {"iGlobalTime", "float", "cellsmith_time", timed},
      {"iTimeDelta", "float", "1.0 / 60.0"},
      {"iFrame", "int", frame, timed},
      {"iFrameRate", "float", "60.0"},
      // Negative z and w say that the button was let go.
      {"iMouse", "vec4", "vec4(cellsmith_mouse, -cellsmith_mouse)", !timed, pointed},
      {"iDate", "vec4", date, timed},
      {"iSampleRate", "float", "44100.0"}};
  const auto found = std::ranges::find(inputs, name, &GivenInput::name);
  return found == inputs.end() ? std::nullopt : std::optional(*found);
}

bool names_channel(std::string_view name) { return among(name, {"iChannel0", "iChannel1", "iChannel2", "iChannel3"}); }

std::optional<std::string_view> legacy_function(std::string_view name) {
  static const std::map<std::string_view, std::string_view> functions{
      {"texture2D",
       "vec4 {0}(sampler2D s, vec2 p) {{ return texture(s, p); }} "
       "vec4 {0}(sampler2D s, vec2 p, float bias) {{ return texture(s, p, bias); }}"},
      {"texture2DProj",
       "vec4 {0}(sampler2D s, vec3 p) {{ return textureProj(s, p); }} "
       "vec4 {0}(sampler2D s, vec4 p) {{ return textureProj(s, p); }}"},
      {"texture2DLod", "vec4 {0}(sampler2D s, vec2 p, float level) {{ return textureLod(s, p, level); }}"},
      {"texture2DLodEXT", "vec4 {0}(sampler2D s, vec2 p, float level) {{ return textureLod(s, p, level); }}"},
      {"texture2DGradEXT", "vec4 {0}(sampler2D s, vec2 p, vec2 dx, vec2 dy) {{ return textureGrad(s, p, dx, dy); }}"}};
  const auto found = functions.find(name);
  return found == functions.end() ? std::nullopt : std::optional(found->second);
}

bool is_later_keyword(std::string_view name) {
  return among(name, {"smooth", "centroid", "noperspective", "filter", "common", "partition", "active", "sample",
                      "patch", "layout", "buffer", "shared", "resource", "precise", "subroutine"});
}

bool is_later_function(std::string_view name) {
  return among(name,
               {"texture", "textureSize", "textureLod",  "texelFetch",   "round",  "roundEven", "trunc",  "modf",
                "isnan",   "isinf",       "sinh",        "cosh",         "tanh",   "asinh",     "acosh",  "atanh",
                "inverse", "transpose",   "determinant", "outerProduct", "noise1", "noise2",    "noise3", "noise4"});
}

}  // namespace cellsmith
