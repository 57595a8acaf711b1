#include "glsl/text/spelling.hpp"

#include <fmt/format.h>

#include "base/words.hpp"

namespace cellsmith {
namespace {

constexpr size_t comment_width = 110;

template <int size>
std::string vector_literal(glm::vec<size, double> value) {
  std::string parts = literal(value.x);
  for (int i = 1; i < size && value != glm::vec<size, double>(value.x); ++i) parts += ", " + literal(value[i]);
  return fmt::format("vec{}({})", size, parts);
}

}  // namespace

std::string literal(double value) {
  const std::string digits = fmt::format("{}", static_cast<float>(value));
  return digits.find_first_of(".e") == std::string::npos ? digits + ".0" : digits;
}

std::string literal(glm::dvec2 value) { return vector_literal(value); }
std::string literal(glm::dvec3 value) { return vector_literal(value); }
std::string literal(glm::dvec4 value) { return vector_literal(value); }

std::string ascii_only(std::string_view text) {
  std::string result;
  for (const char byte : text) {
    const bool continues_character = (byte & 0xC0) == 0x80;
    if (!continues_character) result += (byte & 0x80) == 0 ? byte : '?';
  }
  return result;
}

std::string comment_text(std::string_view text) {
  std::string result;
  for (char letter : ascii_only(text)) {
    if (letter == '\\') letter = '|';
    if (letter < ' ' || letter > '~') letter = ' ';
    // Nor may it end a block comment, or a page's script, that someone puts round it.
    const bool pairs = letter == '/' ? result.ends_with('*') || result.ends_with('<') || result.ends_with("??")
                                     : letter == '*' && result.ends_with('/');
    if (pairs) result += ' ';
    result += letter == '@' ? "(at)" : std::string(1, letter);
  }
  return std::string(trim(result));
}

std::string comment_paragraph(std::string_view text) {
  std::string lines;
  while (!text.empty()) {
    const size_t end = text.size() > comment_width ? text.rfind(' ', comment_width) : std::string_view::npos;
    const std::string_view line = text.substr(0, end);
    lines += fmt::format("// {}\n", trim(line));
    text = trim(text.substr(line.size()));
  }
  return lines;
}

std::string section_rule(std::string_view title) {
  return fmt::format("// ---- {:-<{}}", comment_text(title) + " --", comment_width - 5);
}

std::string identifier_from(std::string_view name) {
  constexpr size_t longest = 32;
  std::string result;
  for (const char letter : lowercase(name.substr(0, longest))) {
    if ((letter >= 'a' && letter <= 'z') || (letter >= '0' && letter <= '9')) {
      result += letter;
    } else if (!result.empty() && !result.ends_with('_')) {
      result += '_';
    }
  }
  if (result.ends_with('_')) result.pop_back();
  return result;
}

}  // namespace cellsmith
