#include "glsl/text/condition.hpp"

#include <cstdint>
#include <vector>

#include "base/fail.hpp"
#include "base/words.hpp"
#include "glsl/text/numbers.hpp"
#include "glsl/text/operators.hpp"
#include "glsl/text/tokens.hpp"

namespace cellsmith {
namespace {

class Evaluator {
 public:
  using Number = BinaryOperator::Number;

  explicit Evaluator(std::string_view expression) : whole_(trim(expression)), rest_(expression) {}

  Number all() {
    const Number value = from(1);
    if (!trim(rest_).empty()) refuse();
    return value;
  }

 private:
  [[noreturn]] void refuse() const { fail("{} is not a condition in whole numbers", in_quotes(whole_)); }

  bool take(std::string_view symbol) {
    rest_ = trim(rest_);
    if (!rest_.starts_with(symbol)) return false;
    rest_.remove_prefix(symbol.size());
    return true;
  }

  /// As far as the operators bind at least this tightly.
  Number from(int precedence) {
    Number value = operand();
    while (true) {
      const BinaryOperator* next = operator_opening(trim(rest_));
      if (next == nullptr || next->precedence < precedence) return value;
      take(next->symbol);
      value = static_cast<std::int32_t>(next->apply(value, from(next->precedence + 1)));
    }
  }

  Number operand() {
    constexpr int most_operands = 500;
    if (++operands_ > most_operands) fail("the condition has more than the limit of {} parts", most_operands);
    if (take("!")) return operand() == 0 ? 1 : 0;
    if (take("-")) return -operand();
    if (take("~")) return ~operand();
    if (take("+")) return operand();
    if (!take("(")) return word();
    const Number value = from(1);
    if (!take(")")) refuse();
    return value;
  }

  Number word() {
    const std::string_view text = rest_.substr(0, rest_.find_first_of(" \t()|^&=!<>+-*/%~"));
    rest_.remove_prefix(text.size());
    const std::vector<Token> tokens = tokenize(text);
    // A name that is left is no macro's.
    if (tokens.size() == 1 && tokens.front().kind == Token::Kind::word) return 0;
    const std::optional<double> value = is_whole_literal(text) ? literal_value(text) : std::nullopt;
    if (!value) refuse();
    return static_cast<std::int32_t>(static_cast<Number>(*value));
  }

  std::string_view whole_;
  std::string_view rest_;
  int operands_ = 0;
};

}  // namespace

bool condition_holds(std::string_view expression) { return whole_value(expression) != 0; }

int whole_value(std::string_view expression) { return static_cast<int>(Evaluator(expression).all()); }

}  // namespace cellsmith
