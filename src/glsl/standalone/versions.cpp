#include "glsl/standalone/versions.hpp"

#include <algorithm>
#include <charconv>
#include <set>

#include "base/words.hpp"
#include "glsl/text/tokens.hpp"

namespace cellsmith {
namespace {

/// The N of a line that says `#if __VERSION__ >= N` and no more.
std::optional<int> least_version(std::string_view line) {
  constexpr std::string_view test = "#if __VERSION__ >= ";
  if (!line.starts_with(test)) return std::nullopt;
  int version = 0;
  const char* end = line.data() + line.size();
  return std::from_chars(line.data() + test.size(), end, version).ptr == end ? std::optional(version) : std::nullopt;
}

/// Whether the condition that opens `lines` has an `#elif`, which would be left without its `#if`.
bool has_further_test(std::span<const SourceLine> lines) {
  int depth = 0;
  for (const SourceLine& line : lines) {
    const std::string_view code = trim(line.text);
    depth += code.starts_with("#if") ? 1 : code.starts_with("#endif") ? -1 : 0;
    if (depth == 0) break;
    if (depth == 1 && code.starts_with("#elif")) return true;
  }
  return false;
}

/// The names that may stand in a constant expression: types, constants and macros.
std::set<std::string_view> constant_names(std::span<const Token* const> code) {
  std::set<std::string_view> names{"int", "float", "highp", "mediump", "lowp"};
  bool in_constants = false;
  for (size_t i = 1; i + 1 < code.size(); ++i) {
    const std::string_view before = code[i - 1]->text;
    const std::string_view after = code[i + 1]->text;
    in_constants = before == "const" || (in_constants && before != ";" && before != "{");
    if (before == "define" || (in_constants && after == "=")) names.insert(code[i]->text);
  }
  return names;
}

/// `code` starts after a "for (". Its index must be declared there, and be the only variable in the brackets.
bool has_constant_bounds(std::span<const Token* const> code, const std::set<std::string_view>& constants) {
  const auto equals = std::ranges::find(code, "=", &Token::text);
  if (equals == code.end() || equals - code.begin() < 2 || !constants.contains(code[0]->text)) return false;
  const std::string_view index = equals[-1]->text;
  int depth = 1;
  for (size_t i = 1; i + 1 < code.size() && depth > 0; ++i) {
    const std::string_view text = code[i]->text;
    depth += parenthesis_step(text);
    const bool variable = code[i]->kind == Token::Kind::word && code[i + 1]->text != "(" && code[i - 1]->text != ".";
    if (text == "&" || text == "|" || (variable && text != index && !constants.contains(text))) return false;
  }
  return true;
}

}  // namespace

Listing for_version(std::span<const SourceLine> lines, int version) {
  Listing kept;
  // For each open condition, whether its present side holds, if that is decided here.
  std::vector<std::optional<bool>> open;
  for (size_t i = 0; i < lines.size(); ++i) {
    const std::string_view code = trim(lines[i].text);
    bool decided = false;
    if (code.starts_with("#if")) {
      const std::optional<int> least = least_version(code);
      decided = least && !has_further_test(lines.subspan(i));
      open.push_back(decided ? std::optional(version >= least) : std::nullopt);
    } else if (!open.empty() && (code.starts_with("#else") || code.starts_with("#endif"))) {
      decided = open.back().has_value();
      if (decided) open.back() = open.back() == false;
      if (code.starts_with("#endif")) open.pop_back();
    }
    if (!decided && std::ranges::count(open, std::optional(false)) == 0) kept.push_back(lines[i]);
  }
  return kept;
}

std::optional<int> find_unbounded_loop(std::string_view text) {
  const std::vector<Token> tokens = tokenize(text);
  const std::vector<const Token*> code = code_in(tokens);
  const std::set<std::string_view> constants = constant_names(code);
  for (size_t i = 0; i + 2 < code.size(); ++i) {
    const std::string_view word = code[i]->text;
    if (word == "while" || (word == "for" && !has_constant_bounds(std::span(code).subspan(i + 2), constants)))
      return code[i]->line;
  }
  return std::nullopt;
}

}  // namespace cellsmith
