#pragma once

#include <span>

#include "glsl/standalone/control_uniforms.hpp"
#include "glsl/translate/tree.hpp"

namespace cellsmith {

/// Heights that lie closer than this in uv differ by little more than their rounding.
inline constexpr std::string_view least_pixel = "0.00005";

/// A material's GLSL, ready to be translated and to have an engine's way in put round it.
struct EngineShader {
  const Document& document;
  std::span<const ControlUniform> controls;
  std::string prefix;  ///< Without its underscore. May be empty.
  const translate::Tree& tree;

  bool is_flat() const { return document.domain == Domain::plane; }
  bool is_volume() const { return document.domain == Domain::volume; }

  /// What divides a length on a mesh to give one of `place`, such as " / vec3(1.0, 0.5, 1.0)". Empty unless it is
  /// needed.
  std::string to_proportions(std::string_view vector_type) const;

  /// The place of a mesh's position that is in Cellsmith's axes already. A volume's middle lies at the origin.
  std::string place_of(std::string_view position, std::string_view vector_type) const;

  /// For each control, the name that `spell` makes of its words. One that is taken gets more words.
  std::vector<std::string> control_names(const std::function<std::string(const std::string&)>& spell,
                                         const std::function<bool(const std::string&)>& is_taken) const;
};

/// A comment that tells what to pass for a control, under this name.
std::string argument_comment(std::string_view name, const Control& control, std::string_view vector_type);

/// Puts lines of comment at the end of a translation's opening comment.
std::string with_opening(std::string translation, std::string_view lines);

}  // namespace cellsmith
