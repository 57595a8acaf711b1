#pragma once

#include <glm/vec2.hpp>
#include <glm/vec3.hpp>
#include <glm/vec4.hpp>

#include <string>
#include <string_view>

/// How values and users' words are written in GLSL that people will read.
namespace cellsmith {

/// The shortest text that a compiler reads as the float nearest to the value.
std::string literal(double value);
std::string literal(glm::dvec2 value);
std::string literal(glm::dvec3 value);
std::string literal(glm::dvec4 value);

/// With "?" for each character that is not ASCII, which compilers may refuse even in a comment.
std::string ascii_only(std::string_view text);

/// Any text, made harmless for a "//" comment: one line that can end nothing, continue nothing and holds no tag.
std::string comment_text(std::string_view text);

/// Harmless text as lines of "//" comment, broken between words.
std::string comment_paragraph(std::string_view text);

/// A comment that rules off a section.
std::string section_rule(std::string_view title);

/// The letters and digits of a name, in lower case, with one underscore between words. May be empty.
std::string identifier_from(std::string_view name);

}  // namespace cellsmith
