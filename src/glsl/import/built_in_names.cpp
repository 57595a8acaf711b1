#include "glsl/import/built_in_names.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "glsl/text/lines.hpp"
#include "glsl/text/tokens.hpp"

namespace cellsmith {
namespace {

/// Functions that have the same forms. Each form is its result and then its parameters. In a type, N stands for one
/// size from 2 to 4 and M for another, and F, I, U and B are a float, int, uint and bool or a vector of N of them.
struct Family {
  std::string_view names;
  std::string_view forms;  ///< With commas between them.
};

/// GLSL ES 1.00, section 8, with the derivatives of OES_standard_derivatives.
constexpr std::array oldest_families{
    Family{"radians degrees sin cos tan asin acos atan exp log exp2 log2 sqrt inversesqrt abs sign floor ceil fract "
           "normalize dFdx dFdy fwidth",
           "F F"},
    Family{"atan pow mod min max step reflect", "F F F"},
    Family{"mod min max", "F F float"},
    Family{"clamp mix smoothstep faceforward", "F F F F"},
    Family{"clamp", "F F float float"},
    Family{"mix refract", "F F F float"},
    Family{"step", "F float F"},
    Family{"smoothstep", "F float float F"},
    Family{"length", "float F"},
    Family{"distance dot", "float F F"},
    Family{"cross", "vec3 vec3 vec3"},
    Family{"matrixCompMult", "matN matN matN"},
    Family{"lessThan lessThanEqual greaterThan greaterThanEqual equal notEqual", "bvecN vecN vecN, bvecN ivecN ivecN"},
    Family{"equal notEqual", "bvecN bvecN bvecN"},
    Family{"any all", "bool bvecN"},
    Family{"not", "bvecN bvecN"}};

/// What GLSL ES 3.00 and GLSL 330 add to those.
constexpr std::array later_families{
    Family{"sinh cosh tanh asinh acosh atanh trunc round roundEven", "F F"},
    Family{"abs sign", "I I"},
    Family{"modf", "F F &F"},
    Family{"min max", "I I I, I I int, U U U, U U uint"},
    Family{"clamp", "I I I I, I I int int, U U U U, U U uint uint"},
    Family{"mix", "F F F B"},
    Family{"isnan isinf", "B F"},
    Family{"floatBitsToInt", "I F"},
    Family{"floatBitsToUint", "U F"},
    Family{"intBitsToFloat", "F I"},
    Family{"uintBitsToFloat", "F U"},
    Family{"matrixCompMult", "matNxM matNxM matNxM"},
    Family{"outerProduct", "matNxM vecM vecN"},
    Family{"transpose", "matMxN matNxM"},
    Family{"determinant", "float matN"},
    Family{"inverse", "matN matN"},
    Family{"lessThan lessThanEqual greaterThan greaterThanEqual equal notEqual", "bvecN uvecN uvecN"},
    Family{"textureSize", "ivec2 sampler2D int"},
    Family{"texture", "vec4 sampler2D vec2"},
    Family{"texture textureLod", "vec4 sampler2D vec2 float"},
    Family{"textureProj", "vec4 sampler2D vec3, vec4 sampler2D vec4"},
    Family{"textureProj textureProjLod", "vec4 sampler2D vec3 float, vec4 sampler2D vec4 float"},
    Family{"texelFetch", "vec4 sampler2D ivec2 int"},
    Family{"textureGrad", "vec4 sampler2D vec2 vec2 vec2"},
    Family{"textureProjGrad", "vec4 sampler2D vec3 vec2 vec2, vec4 sampler2D vec4 vec2 vec2"}};

/// Those whose forms are not listed: what GLSL 330 deprecates or wants a constant for, and what came after it.
constexpr std::string_view other_functions =
    "noise1 noise2 noise3 noise4 ftransform textureOffset texelFetchOffset textureProjOffset textureLodOffset "
    "textureProjLodOffset textureGradOffset textureProjGradOffset texture1D texture1DProj texture1DLod "
    "texture1DProjLod texture2D texture2DProj texture2DLod texture2DProjLod texture3D texture3DProj texture3DLod "
    "texture3DProjLod textureCube textureCubeLod shadow1D shadow2D shadow1DProj shadow2DProj shadow1DLod shadow2DLod "
    "shadow1DProjLod shadow2DProjLod fma frexp ldexp packSnorm2x16 packUnorm2x16 packHalf2x16 packSnorm4x8 "
    "packUnorm4x8 packDouble2x32 unpackSnorm2x16 unpackUnorm2x16 unpackHalf2x16 unpackSnorm4x8 unpackUnorm4x8 "
    "unpackDouble2x32 uaddCarry usubBorrow umulExtended imulExtended bitfieldExtract bitfieldInsert bitfieldReverse "
    "bitCount findLSB findMSB textureGather textureGatherOffset textureGatherOffsets textureQueryLod "
    "textureQueryLevels textureSamples dFdxFine dFdyFine fwidthFine dFdxCoarse dFdyCoarse fwidthCoarse "
    "interpolateAtCentroid interpolateAtSample interpolateAtOffset barrier memoryBarrier imageLoad imageStore "
    "imageSize anyInvocation allInvocations allInvocationsEqual";

/// Types of matrices, samplers and images are told by their spelling.
constexpr std::string_view keywords =
    "active asm atomic_uint attribute buffer case cast centroid class coherent common double dvec2 dvec3 dvec4 enum "
    "extern external filter fixed flat fvec2 fvec3 fvec4 goto half hvec2 hvec3 hvec4 inline input interface layout "
    "long namespace noinline noperspective output packed partition patch precise public readonly resource restrict "
    "row_major sample shared short sizeof smooth static subroutine superp template this typedef uint union unsigned "
    "using uvec2 uvec3 uvec4 varying volatile writeonly";

bool lists(std::string_view words, std::string_view word) {
  while (!words.empty()) {
    if (take_word(words) == word) return true;
  }
  return false;
}

/// Takes one of these letters off the front, if it is there.
void skip_one_of(std::string_view& name, std::string_view letters) {
  if (!name.empty() && letters.find(name.front()) != std::string_view::npos) name.remove_prefix(1);
}

bool is_size(std::string_view text) { return among(text, {"2", "3", "4"}); }

bool is_matrix(std::string_view name) {
  skip_one_of(name, "d");
  if (!name.starts_with("mat")) return false;
  name.remove_prefix(3);
  return is_size(name) || (name.size() == 3 && name[1] == 'x' && is_size(name.substr(0, 1)) && is_size(name.substr(2)));
}

bool is_opaque_type(std::string_view name) {
  if (!name.starts_with("image")) skip_one_of(name, "iu");
  const size_t stem = name.starts_with("sampler") ? 7 : name.starts_with("image") ? 5 : 0;
  return stem > 0 &&
         lists(
             "1D 2D 3D Cube Buffer 1DArray 2DArray CubeArray 2DRect 3DRect 2DMS 2DMSArray 1DShadow 2DShadow "
             "CubeShadow 2DRectShadow 1DArrayShadow 2DArrayShadow CubeArrayShadow",
             name.substr(stem));
}

/// With `n` of 1, F, I, U and B are single numbers.
std::string type_of_size(std::string_view pattern, int n, int m) {
  if (pattern.starts_with('&')) return "out " + type_of_size(pattern.substr(1), n, m);
  constexpr std::string_view letters = "FIUB";
  constexpr std::array singles{"float", "int", "uint", "bool"};
  constexpr std::array vectors{"vec", "ivec", "uvec", "bvec"};
  if (const size_t kind = letters.find(pattern); pattern.size() == 1 && kind != std::string_view::npos)
    return n == 1 ? singles.at(kind) : fmt::format("{}{}", vectors.at(kind), n);
  std::string type(pattern);
  std::ranges::replace(type, 'N', static_cast<char>('0' + std::max(n, 2)));
  std::ranges::replace(type, 'M', static_cast<char>('0' + m));
  return std::string(usual_type_name(type));
}

void add_sizes(std::string_view form, std::vector<Signature>& signatures) {
  for (int n = 1; n <= 4; ++n) {
    for (int m = 2; m <= 4; ++m) {
      std::string_view rest = form;
      Signature signature{type_of_size(take_word(rest), n, m)};
      while (!rest.empty()) signature.parameters.push_back(type_of_size(take_word(rest), n, m));
      if (std::ranges::count(signatures, signature.parameters, &Signature::parameters) == 0)
        signatures.push_back(std::move(signature));
    }
  }
}

void add_forms(std::string_view function, std::span<const Family> families, std::vector<Signature>& signatures) {
  for (auto [names, forms] : families) {
    while (!forms.empty() && lists(names, function)) {
      const std::string_view form = forms.substr(0, forms.find(','));
      forms.remove_prefix(std::min(form.size() + 1, forms.size()));
      add_sizes(form, signatures);
    }
  }
}

}  // namespace

bool is_keyword_somewhere(std::string_view name) {
  return lists(keywords, name) || is_opaque_type(name) || (is_matrix(name) && !among(name, {"mat2", "mat3", "mat4"}));
}

bool is_built_in_function(std::string_view name) {
  static const Names functions = [] {
    Names all;
    const auto add = [&](std::string_view words) {
      for (const std::string_view word : split_words(words)) all.emplace(word);
    };
    add(other_functions);
    for (const Family& family : oldest_families) add(family.names);
    for (const Family& family : later_families) add(family.names);
    return all;
  }();
  return functions.contains(name);
}

bool is_plain_type(std::string_view name) {
  if (among(name, {"bool", "int", "uint", "float", "double"}) || is_matrix(name)) return true;
  skip_one_of(name, "biud");
  return name.starts_with("vec") && is_size(name.substr(3));
}

std::string_view usual_type_name(std::string_view type) {
  return among(type, {"mat2x2", "mat3x3", "mat4x4"}) ? type.substr(0, 4) : type;
}

std::vector<Signature> signatures_of(std::string_view function, bool oldest) {
  std::vector<Signature> signatures;
  add_forms(function, oldest_families, signatures);
  if (!oldest) add_forms(function, later_families, signatures);
  return signatures;
}

}  // namespace cellsmith
