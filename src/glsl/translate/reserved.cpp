#include "glsl/translate/reserved.hpp"

#include <algorithm>
#include <set>

#include "base/words.hpp"
#include "glsl/text/lines.hpp"
#include "glsl/translate/typing.hpp"

namespace cellsmith::translate {
namespace {

using WordSet = std::set<std::string_view>;

WordSet word_set(std::string_view words) {
  const std::vector<std::string_view> listed = split_words(words);
  return {listed.begin(), listed.end()};
}

/// Without the "3" or the "3x4" that makes a vector or a matrix of a scalar.
std::string_view without_shape(std::string_view name) {
  const auto ends_in_size = [&] { return !name.empty() && name.back() >= '1' && name.back() <= '4'; };
  if (!ends_in_size()) return name;
  name.remove_suffix(1);
  if (!name.ends_with('x')) return name;
  name.remove_suffix(1);
  if (ends_in_size()) name.remove_suffix(1);
  return name;
}

}  // namespace

bool is_reserved_in_hlsl(std::string_view name) {
  static const WordSet scalars = word_set(
      "bool int uint dword half float double min16float min10float min16int min12int min16uint int16_t uint16_t "
      "int32_t uint32_t int64_t uint64_t float16_t float32_t float64_t real fixed MaterialFloat");
  static const WordSet words = word_set(
      "AppendStructuredBuffer BlendState Buffer ByteAddressBuffer CompileShader ComputeShader ConstantBuffer "
      "ConsumeStructuredBuffer DepthStencilState DepthStencilView DomainShader GeometryShader HullShader InputPatch "
      "LineStream OutputPatch PixelShader PointStream RWBuffer RWByteAddressBuffer RWStructuredBuffer RWTexture1D "
      "RWTexture2D RWTexture3D RasterizerState RenderTargetView SamplerComparisonState SamplerState StructuredBuffer "
      "Texture Texture1D Texture2D Texture2DArray Texture3D TextureCube TriangleStream VertexShader "
      "asm_fragment auto catch cbuffer centroid char class column_major compile compile_fragment const_cast delete "
      "dynamic_cast enum explicit export extern friend fxgroup globallycoherent goto groupshared indices inline "
      "interface line lineadj linear long matrix mutable namespace new nointerpolation noperspective operator "
      "packoffset payload pixelfragment point precise primitives private protected public register reinterpret_cast "
      "row_major sample sampler sampler_state shared short signed sizeof snorm stateblock stateblock_state static "
      "static_cast string tbuffer technique10 technique11 template texture this throw triangle triangleadj try "
      "typedef typename union unorm unsigned using vector vertexfragment vertices virtual volatile "
      "and asfloat asint asuint atan2 ddx ddy frac lerp mul or rsqrt select");
  static const WordSet in_any_case = word_set("asm decl pass technique");
  const auto is_lower = [](char letter) { return letter >= 'a' && letter <= 'z'; };
  const bool like_macro =
      name.size() > 1 && std::ranges::none_of(name, is_lower) && !(name.back() >= '0' && name.back() <= '9');
  return like_macro || scalars.contains(without_shape(name)) || words.contains(name) ||
         in_any_case.contains(lowercase(name));
}

bool is_reserved_in_godot(std::string_view name) {
  static const WordSet words = word_set(
      "break case const continue default discard do else false flat for global group_uniforms highp if in inout "
      "instance lowp mediump out render_mode return shader_type smooth stencil_mode struct switch true uniform "
      "varying while "
      "color_conversion_disabled filter_linear filter_linear_mipmap filter_linear_mipmap_anisotropic filter_nearest "
      "filter_nearest_mipmap filter_nearest_mipmap_anisotropic hint_anisotropy hint_default_black "
      "hint_default_transparent hint_default_white hint_depth_texture hint_enum hint_normal "
      "hint_normal_roughness_texture hint_range hint_roughness_a hint_roughness_b hint_roughness_g "
      "hint_roughness_gray hint_roughness_normal hint_roughness_r hint_screen_texture instance_index repeat_disable "
      "repeat_enable source_color "
      "vertex fragment light "
      "bitCount bitfieldExtract bitfieldInsert bitfieldReverse dFdxCoarse dFdxFine dFdyCoarse dFdyFine findLSB "
      "findMSB fma frexp fwidthCoarse fwidthFine imulExtended ldexp packHalf2x16 packSnorm2x16 packSnorm4x8 "
      "packUnorm2x16 packUnorm4x8 texelFetch texture textureGather textureGrad textureLod textureProj "
      "textureProjGrad textureProjLod textureQueryLevels textureQueryLod textureSize uaddCarry umulExtended "
      "unpackHalf2x16 unpackSnorm2x16 unpackSnorm4x8 unpackUnorm2x16 unpackUnorm4x8 usubBorrow "
      "ALBEDO ALPHA ALPHA_ANTIALIASING_EDGE ALPHA_HASH_SCALE ALPHA_SCISSOR_THRESHOLD ALPHA_TEXTURE_COORDINATE "
      "ANISOTROPY ANISOTROPY_FLOW AO AO_LIGHT_AFFECT ATTENUATION BACKLIGHT BENT_NORMAL_MAP BINORMAL BONE_INDICES "
      "BONE_WEIGHTS CAMERA_DIRECTION_WORLD CAMERA_POSITION_WORLD CAMERA_VISIBLE_LAYERS CLEARCOAT CLEARCOAT_ROUGHNESS "
      "CLIP_SPACE_FAR COLOR CURRENT_RENDERER CUSTOM0 CUSTOM1 CUSTOM2 CUSTOM3 DEPTH DIFFUSE_LIGHT E EMISSION EXPOSURE "
      "EYE_OFFSET FOG FRAGCOORD FRONT_FACING INSTANCE_CUSTOM INSTANCE_ID INV_PROJECTION_MATRIX INV_VIEW_MATRIX "
      "IN_SHADOW_PASS IRRADIANCE LIGHT LIGHT_COLOR LIGHT_IS_DIRECTIONAL LIGHT_VERTEX MAIN_CAM_INV_VIEW_MATRIX "
      "METALLIC MODELVIEW_MATRIX MODELVIEW_NORMAL_MATRIX MODEL_MATRIX MODEL_NORMAL_MATRIX NODE_POSITION_VIEW "
      "NODE_POSITION_WORLD NORMAL NORMAL_MAP NORMAL_MAP_DEPTH OUTPUT_IS_SRGB PI POINT_COORD POINT_SIZE POSITION "
      "PREMUL_ALPHA_FACTOR PROJECTION_MATRIX RADIANCE RENDERER_COMPATIBILITY RENDERER_FORWARD_PLUS RENDERER_MOBILE "
      "RIM RIM_TINT ROUGHNESS SCREEN_UV SPECULAR SPECULAR_AMOUNT SPECULAR_LIGHT SSS_STRENGTH SSS_TRANSMITTANCE_BOOST "
      "SSS_TRANSMITTANCE_COLOR SSS_TRANSMITTANCE_DEPTH TANGENT TAU TIME UV UV2 VERTEX VERTEX_ID VIEW VIEWPORT_SIZE "
      "VIEW_INDEX VIEW_MATRIX VIEW_MONO_LEFT VIEW_RIGHT Z_CLIP_SCALE");
  return words.contains(name) || type_named(name) || is_numeric_built_in(name);
}

}  // namespace cellsmith::translate
