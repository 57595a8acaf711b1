#include "glsl/import/variables.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <utility>

namespace cellsmith {
namespace {

/// Takes tokens off the front of a declaration.
class Cursor {
 public:
  explicit Cursor(std::vector<const Token*> code) : code_(std::move(code)) {}

  std::string_view peek() const { return at_ < code_.size() ? code_[at_]->text : ""; }

  bool take(std::string_view text) {
    if (peek() != text) return false;
    ++at_;
    return true;
  }

  /// Empty if something else comes next.
  std::string_view take_word() {
    return at_ < code_.size() && code_[at_]->kind == Token::Kind::word ? code_[at_++]->text : "";
  }

  /// All up to one of the `stops` that is not within brackets, on one line.
  std::string take_until(std::string_view stops) {
    std::string text;
    for (int depth = 0; at_ < code_.size(); ++at_) {
      const std::string_view next = peek();
      if (depth == 0 && stops.find(next) != std::string_view::npos) break;
      depth += next == "(" || next == "[" ? 1 : next == ")" || next == "]" ? -1 : 0;
      const bool apart = !text.empty() && code_[at_ - 1]->text.end() != next.begin();
      text.append(apart ? " " : "").append(next);
    }
    return text;
  }

  /// What lies between an opening bracket that comes next and its `closing` one.
  std::optional<std::string> take_bracketed(std::string_view opening, std::string_view closing) {
    if (!take(opening)) return std::nullopt;
    std::string inside = take_until(closing);
    take(closing);
    return inside;
  }

 private:
  std::vector<const Token*> code_;
  size_t at_ = 0;
};

}  // namespace

std::optional<Variables> read_variables(const Declaration& declaration) {
  constexpr std::array<std::string_view, 5> storages{"uniform", "in", "varying", "out", "const"};
  constexpr std::array<std::string_view, 9> qualifiers{"lowp",          "mediump",  "highp",     "flat",  "smooth",
                                                       "noperspective", "centroid", "invariant", "layout"};
  if (declaration.kind != Declaration::Kind::other) return std::nullopt;
  Cursor cursor(declaration.code());
  Variables variables;
  while (variables.type.empty()) {
    const std::string_view word = cursor.take_word();
    if (word.empty()) return std::nullopt;
    if (std::ranges::count(storages, word) > 0) {
      variables.storage = word == "varying" ? "in" : word;
    } else if (std::ranges::count(qualifiers, word) > 0) {
      const std::string layout = cursor.take_bracketed("(", ")").value_or("");
      if (const size_t digit = layout.find_first_of("0123456789", layout.find("location")); digit != std::string::npos)
        std::from_chars(&layout[digit], layout.data() + layout.size(), variables.location);
    } else {
      variables.type = word;
    }
  }
  const std::optional<std::string> type_length = cursor.take_bracketed("[", "]");
  do {
    Variables::One& one = variables.each.emplace_back(Variables::One{cursor.take_word()});
    if (one.name.empty()) return std::nullopt;
    one.length = cursor.peek() == "[" ? cursor.take_bracketed("[", "]") : type_length;
    if (cursor.take("=")) one.initialiser = cursor.take_until(",;");
  } while (cursor.take(","));
  return cursor.take(";") ? std::optional(variables) : std::nullopt;
}

std::optional<std::vector<double>> read_literals(std::string_view expression) {
  const size_t opening = expression.find('(');
  const std::string_view constructor = expression.substr(0, opening == std::string_view::npos ? 0 : opening);
  if (!constructor.empty() && !constructor.starts_with("vec") && !constructor.starts_with("ivec")) return std::nullopt;
  std::vector<double> numbers;
  double sign = 1;
  bool expects_number = true;
  for (const Token& token : tokenize(expression.substr(constructor.size()))) {
    if (!token.is_code() || token.text == "(" || token.text == ")") continue;
    if (token.text == ",") {
      expects_number = true;
    } else if (token.text == "-" && expects_number) {
      sign = -sign;
    } else {
      double number = token.text == "true" ? 1 : 0;
      const bool read =
          token.text == "true" || token.text == "false" ||
          (token.kind == Token::Kind::number && token.text.find_first_of("xX") == std::string_view::npos &&
           std::from_chars(token.text.data(), token.text.data() + token.text.size(), number).ec == std::errc());
      if (!read || !std::exchange(expects_number, false)) return std::nullopt;
      numbers.push_back(std::exchange(sign, 1) * number);
    }
  }
  return numbers;
}

}  // namespace cellsmith
