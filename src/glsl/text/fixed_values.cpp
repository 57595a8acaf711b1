#include "glsl/text/fixed_values.hpp"

#include "base/numbers.hpp"
#include "base/words.hpp"
#include "glsl/text/code_runs.hpp"

namespace cellsmith {
namespace {

bool holds_one_whole(const Variables& variables, const Declarator& one) {
  return among(variables.type, {"int", "bool"}) && one.lengths.empty();
}

bool comes_from_outside(const Variables& variables) {
  return variables.place == Variables::Place::global && among(variables.storage(), {"uniform", "in"});
}

bool is_like_a_swizzle(std::string_view name) {
  return name.size() <= 4 && name.find_first_not_of("xyzwrgbastpq") == std::string_view::npos;
}

/// Whether it can change nothing.
bool only_reads(Code code) {
  for (size_t at = 0; at < code.size(); ++at) {
    if (calls_at(code, at) || assigns_at(code, at) || steps_at(code, at)) return false;
  }
  return true;
}

size_t place_of_operator(Code code, std::string_view symbols) {
  return next_on_level(code, 0, [&](size_t at) { return spells(code, at, symbols); });
}

std::optional<int> fixed_literal(std::string_view word) {
  if (among(word, {"true", "false"})) return word == "true" ? 1 : 0;
  // A longer number that starts with 0 is octal.
  return word == "0" || word[0] != '0' ? parse_number<int>(word) : std::nullopt;
}

}  // namespace

FixedValues::FixedValues(const Syntax& syntax) {
  declare(syntax);
  note_writes(syntax);
  note_given_members(syntax);
}

void FixedValues::declare(const Syntax& syntax) {
  for_each_declarator(syntax, [&](const Variables& variables, const Declarator& one) {
    const bool member = variables.place == Variables::Place::member;
    const bool given = variables.place == Variables::Place::parameter || comes_from_outside(variables);
    Sources& sources = (member ? members_ : variables_)[one.name->text];
    sources.varies |= given || !holds_one_whole(variables, one) || (member && is_like_a_swizzle(one.name->text));
  });
  for (const Function& function : syntax.functions) {
    const Code body = function.body;
    Sources& sources = functions_[function.name->text];
    const size_t end = next_of(body, 2, ";");
    sources.expressions.push_back(run_between(body, 2, end));
    sources.varies |= end + 2 != body.size() || body[1]->text != "return";
  }
}

void FixedValues::note_given_members(const Syntax& syntax) {
  std::vector<bool> given(syntax.structures.size());
  for (const Variables& variables : syntax.variables) {
    if (variables.structure && comes_from_outside(variables)) given[*variables.structure] = true;
  }
  // A struct comes after those that it holds.
  for (size_t index = given.size(); index-- > 0;) {
    if (!given[index]) continue;
    for (const Variables& member : syntax.structures[index].members) {
      let_vary(member.code);
      if (member.structure) given[*member.structure] = true;
    }
  }
}

void FixedValues::note_writes(const Syntax& syntax) {
  const Code code = syntax.code;
  for (size_t at = 1; at < code.size(); ++at) {
    if (calls_at(code, at)) note_call(run_between(code, at, closing_of(code, at + 1)), syntax);
    if (steps_at(code, at)) let_vary(run_between(code, at - 1, expression_end(code, at)));
    if (!assigns_at(code, at)) continue;
    if (code[at - 1]->kind != Token::Kind::word) {
      let_vary(run_between(code, at - std::min<size_t>(at, 3), at));
      continue;
    }
    ByName& names = at > 1 && spells(code, at - 2, ".") ? members_ : variables_;
    if (const auto written = names.find(code[at - 1]->text); written != names.end())
      written->second.expressions.push_back(run_between(code, at + 1, expression_end(code, at + 1)));
  }
}

/// `call` ends before its closing bracket.
void FixedValues::note_call(Code call, const Syntax& syntax) {
  const auto is_called = [&](const auto& declared) { return declared.name && declared.name->text == call[0]->text; };
  const auto yields_whole = [](const Variables& parameter) {
    return (parameter.has("out") || parameter.has("inout")) && holds_one_whole(parameter, parameter.each.front());
  };
  for (const Function& function : syntax.functions) {
    if (is_called(function) && std::ranges::any_of(function.parameters, yields_whole)) let_vary(call);
  }
  for (const Structure& structure : syntax.structures) {
    if (!is_called(structure)) continue;
    size_t at = 2;
    for (const Variables& member : structure.members) {
      for (const Declarator& one : member.each) {
        const size_t end = expression_end(call, at);
        members_[one.name->text].expressions.push_back(run_between(call, at, end));
        at = end + 1;
      }
    }
  }
}

void FixedValues::let_vary(Code code) {
  for (const Token* token : code) {
    if (token->kind == Token::Kind::word) variables_[token->text].varies = members_[token->text].varies = true;
  }
}

std::optional<int> FixedValues::value_under(std::string_view name, ByName& names) {
  const auto found = names.find(name);
  if (found == names.end()) return std::nullopt;
  Sources& sources = found->second;
  if (sources.varies || sources.value || sources.expressions.empty()) return sources.value;
  sources.varies = true;
  const std::optional<int> first = value_of(sources.expressions.front());
  if (!first || !std::ranges::all_of(sources.expressions, [&](Code other) { return value_of(other) == first; }))
    return std::nullopt;
  sources.varies = false;
  return sources.value = first;
}

std::optional<int> FixedValues::value_of(Code expression) {
  const size_t size = expression.size();
  const auto loosest = [&](size_t at) {
    return assigns_at(expression, at) || spells(expression, at, ",") || spells(expression, at, "^");
  };
  if (size == 0 || next_on_level(expression, 0, loosest) < size) return std::nullopt;
  if (const size_t mark = place_of_operator(expression, "?"); mark < size) {
    const size_t colon = expression_end(expression, mark + 1);
    const std::optional<int> holds = value_of(expression.first(mark));
    if (!holds) return std::nullopt;
    return value_of(*holds != 0 ? run_between(expression, mark + 1, colon) : run_between(expression, colon + 1, size));
  }
  for (const auto& [symbols, decisive] : {std::pair("||", 1), {"&&", 0}}) {
    if (const size_t at = place_of_operator(expression, symbols); at < size)
      return value_of_logic(expression.first(at), expression.subspan(at + 2), decisive);
  }
  return value_of_comparison(expression);
}

/// Either side settles it by being `decisive`.
std::optional<int> FixedValues::value_of_logic(Code left, Code right, int decisive) {
  const std::optional<int> first = value_of(left);
  if (first == decisive) return first;
  const std::optional<int> second = value_of(right);
  return first || (second == decisive && only_reads(left)) ? second : std::nullopt;
}

std::optional<int> FixedValues::value_of_comparison(Code expression) {
  const size_t at = next_on_level(expression, 0, [&](size_t i) {
    return spells(expression, i, "!=") || among(expression[i]->text, {"=", "<", ">"});
  });
  if (at == expression.size()) return value_of_operand(expression);
  const bool long_sign = spells(expression, at + 1, "=");
  const std::optional<int> left = value_of_operand(expression.first(at));
  const std::optional<int> right = value_of_operand(expression.subspan(at + (long_sign ? 2 : 1)));
  if (!left || !right) return std::nullopt;
  const std::string_view sign = expression[at]->text;
  if (*left == *right) return long_sign && sign != "!" ? 1 : 0;
  return sign == "!" || sign == (*left < *right ? "<" : ">") ? 1 : 0;
}

std::optional<int> FixedValues::value_of_operand(Code operand) {
  if (operand.empty()) return std::nullopt;
  const size_t last = operand.size() - 1;
  const std::string_view first = operand[0]->text;
  if (first == "(" && closing_of(operand, 0) == last) return value_of(run_between(operand, 1, last));
  if (first == "!" || first == "-") {
    const std::optional<int> value = steps_at(operand, 0) ? std::nullopt : value_of_operand(operand.subspan(1));
    return value ? std::optional(first == "-" ? -*value : 1 - *value) : std::nullopt;
  }
  if (calls_at(operand, 0) && closing_of(operand, 1) == last)
    return only_reads(operand.subspan(1)) ? value_under(first, functions_) : std::nullopt;
  if (last > 0) {
    const auto in_path = [](const Token* token) { return token->kind == Token::Kind::word || token->text == "."; };
    return std::ranges::all_of(operand, in_path) ? value_under(operand[last]->text, members_) : std::nullopt;
  }
  const std::optional<int> number = fixed_literal(first);
  return number ? number : value_under(first, variables_);
}

}  // namespace cellsmith
