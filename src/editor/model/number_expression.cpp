#include "editor/model/number_expression.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <string>
#include <tuple>
#include <utility>

#include "base/from_chars.hpp"
#include "base/words.hpp"
#include "cellsmith/base/error.hpp"

namespace cellsmith::editor {
namespace {

/// It also bounds how deep brackets can go.
constexpr size_t longest_expression = 200;

/// What web pages, spreadsheets and calculators put on the clipboard in place of the keyboard's signs.
constexpr auto look_alikes = std::to_array<std::pair<std::string_view, std::string_view>>(
    {{"\u2212", "-"}, {"\u2013", "-"}, {"\u2014", "-"}, {"\u2010", "-"}, {"\u2011", "-"},
     {"\u00d7", "*"}, {"\u00b7", "*"}, {"\u00f7", "/"}, {"\u2044", "/"}, {"\u00a0", " "},
     {"\u2009", " "}, {"\u202f", " "}, {"\u3000", " "}, {"\u200b", ""},  {"\ufeff", ""},
     {"\t", " "},     {"\r", " "},     {"\n", " "},     {"\u00ba", "°"}, {"**", "^"}});

bool is_decimal_digit(char c) { return c >= '0' && c <= '9'; }

/// Whether the character at `at` parts thousands, as in "1 024".
bool parts_thousands(std::string_view text, size_t at) {
  const auto digit = [&](size_t i) { return i < text.size() && is_decimal_digit(text[i]); };
  return at > 0 && digit(at - 1) && digit(at + 1) && digit(at + 2) && digit(at + 3) && !digit(at + 4);
}

std::string in_plain_signs(std::string_view typed, bool whole) {
  std::string text = lowercase(typed);
  for (const auto& [odd, plain] : look_alikes) {
    for (size_t at = 0; (at = text.find(odd, at)) != std::string::npos;) text.replace(at, odd.size(), plain);
  }
  text = std::string(trim(text));
  // A comma is a decimal point, except in a lone whole number such as "2,048".
  const bool lone = whole && !text.starts_with('0') && text.find_first_not_of("0123456789,") == std::string::npos;
  std::string joined;
  for (size_t i = 0; i < text.size(); ++i) {
    if ((text[i] == ' ' || (lone && text[i] == ',')) && parts_thousands(text, i)) continue;
    joined += text[i] == ',' ? '.' : text[i];
  }
  return joined;
}

/// The longest first.
std::vector<std::string_view> spellings_of(Unit unit) {
  switch (unit) {
    case Unit::degrees: return {"degrees", "degree", "deg", "°"};
    case Unit::seconds: return {"seconds", "second", "sec", "s"};
    case Unit::pixels: return {"pixels", "pixel", "px"};
    case Unit::none: break;
  }
  return {};
}

double hundred_percent_of(const NumberTarget& target) {
  if (target.unit == Unit::degrees) return 360;
  if (target.unit == Unit::seconds) return target.bar.high;
  return target.whole || target.bar.high > 10 ? target.value : 1;
}

class Arithmetic {
 public:
  Arithmetic(std::string_view text, const NumberTarget& target) : rest_(text), target_(target) {}

  double all() {
    take("=");
    if (rest_.empty()) throw Error("Type a number.");
    continues_ = rest_.find_first_of("*/") == 0;
    const double value = sum();
    if (take(")")) throw Error("A bracket was never opened.");
    if (!rest_.empty()) refuse_rest();
    return value;
  }

 private:
  struct Amount {
    double value;
    bool percentage = false;
  };

  static double finite(double value) {
    if (std::isnan(value)) throw Error("That has no value.");
    if (std::isinf(value)) throw Error("That is too large.");
    return value;
  }

  bool take(std::string_view sign) {
    const bool there = rest_.starts_with(sign);
    if (there) rest_ = trim(rest_.substr(sign.size()));
    return there;
  }

  [[noreturn]] void refuse_rest() const {
    if (rest_.starts_with('.')) throw Error("A number has one decimal point at the most.");
    if (is_decimal_digit(rest_.front()) || rest_.starts_with('('))
      throw Error("Put + - * or / before " + in_quotes(rest_) + ".");
    const std::string_view suffix = trim(suffix_of(target_.unit));
    throw Error(in_quotes(rest_) + (suffix.empty()
                                        ? " is not a number, and this has no unit."
                                        : " is not the unit of this, which is " + std::string(suffix) + "."));
  }

  double sum() {
    double total = product();
    while (true) {
      const bool adds = take("+");
      if (!adds && !take("-")) return total;
      total = finite(adds ? total + product() : total - product());
    }
  }

  double product() {
    Amount total = std::exchange(continues_, false) ? Amount{target_.value} : factor();
    while (true) {
      const bool times = take("*") || take("x");
      if (!times && !take("/")) return finite(total.value * (total.percentage ? hundred_percent_of(target_) : 1));
      const double other = factor().value;
      if (!times && other == 0) throw Error("That divides by zero.");
      total = {finite(times ? total.value * other : total.value / other)};
    }
  }

  Amount factor() {
    if (take("+")) return factor();
    if (take("-")) {
      const Amount amount = factor();
      return {-amount.value, amount.percentage};
    }
    const double base = operand();
    if (take("%")) return {base / 100, true};
    std::ignore = std::ranges::any_of(spellings_of(target_.unit), [&](std::string_view unit) { return take(unit); });
    return {take("^") ? finite(std::pow(base, factor().value)) : base};
  }

  double operand() {
    if (take("(")) {
      const double value = sum();
      if (rest_.empty()) throw Error("A bracket is not closed.");
      if (!take(")")) refuse_rest();
      return value;
    }
    if (rest_.empty()) throw Error("A number is missing at the end.");
    if (rest_.find_first_of("*/^%)") == 0)
      throw Error("A number is missing before " + in_quotes(rest_.substr(0, 1)) + ".");
    double value = 0;
    const auto [stop, error] = number_from_chars(rest_.data(), rest_.data() + rest_.size(), value);
    if (error == std::errc::result_out_of_range) throw Error("That is too large or too small.");
    if (error != std::errc() || !std::isfinite(value)) throw Error(in_quotes(rest_) + " is not a number.");
    rest_ = trim(rest_.substr(stop - rest_.data()));
    return value;
  }

  std::string_view rest_;  ///< It never starts with a space.
  const NumberTarget& target_;
  bool continues_ = false;  ///< Whether the target's value is the first operand.
};

}  // namespace

Unit unit_named_in(std::string_view help) {
  const std::string words = lowercase(help);
  for (const Unit unit : {Unit::degrees, Unit::seconds, Unit::pixels}) {
    const std::string name(spellings_of(unit).front());
    if (words.starts_with(name) || words.find("in " + name) != std::string::npos) return unit;
  }
  return Unit::none;
}

std::string_view suffix_of(Unit unit) {
  constexpr std::array<std::string_view, 4> suffixes{"", "°", " s", " px"};
  return suffixes.at(static_cast<size_t>(unit));
}

double evaluate_number(std::string_view typed, const NumberTarget& target) {
  if (typed.size() > longest_expression) throw Error("That is too long for a number.");
  const std::string text = in_plain_signs(typed, target.whole);
  // Adding 0 turns -0 into 0.
  return Arithmetic(text, target).all() + 0.0;
}

}  // namespace cellsmith::editor
