#include "glsl/translate/hlsl_functions.hpp"

#include <fmt/ranges.h>

#include <map>

#include "glsl/translate/hlsl.hpp"

namespace cellsmith::translate {
namespace {

using WordTable = std::map<std::string_view, std::string_view>;

std::optional<std::string_view> looked_up(const WordTable& table, std::string_view word) {
  const auto found = table.find(word);
  return found == table.end() ? std::nullopt : std::optional(found->second);
}

/// The determinant of `m` without one row and one column.
std::string minor_of(int size, int row, int column) {
  std::vector<std::string> entries;
  for (int i = 0; i < size * size; ++i) {
    if (i / size != row && i % size != column) entries.push_back(fmt::format("m[{}][{}]", i / size, i % size));
  }
  return size == 2 ? entries[0] : fmt::format("determinant(float{0}x{0}({1}))", size - 1, fmt::join(entries, ", "));
}

/// By Cramer's rule.
std::string inverse_function(const Type& type) {
  std::vector<std::string> entries;
  for (int row = 0; row < type.rows; ++row) {
    for (int column = 0; column < type.rows; ++column)
      entries.push_back(((row + column) % 2 == 0 ? "" : "-") + minor_of(type.rows, column, row));
  }
  return fmt::format("({0} m) {{\n  return {0}(\n      {1}) / determinant(m);\n}}", hlsl_name(type),
                     fmt::join(entries, ",\n      "));
}

/// A constructor of `type`, with `form` filled in by each index in turn.
std::string for_each_index(const Type& type, std::string_view form) {
  std::vector<std::string> parts(type.is_matrix() ? type.columns : type.rows);
  for (size_t i = 0; i < parts.size(); ++i) parts[i] = fmt::format(fmt::runtime(form), i);
  return fmt::format("{}({})", hlsl_name(type), fmt::join(parts, ", "));
}

}  // namespace

std::optional<std::string_view> hlsl_operator_for(std::string_view function) {
  static const WordTable operators{
      {"lessThan", "<"}, {"lessThanEqual", "<="}, {"greaterThan", ">"}, {"greaterThanEqual", ">="},
      {"equal", "=="},   {"notEqual", "!="},      {"not", "!"}};
  return looked_up(operators, function);
}

std::optional<HlslFunction> lacking_in_hlsl(const Node& call) {
  // `fmod` takes the sign of x, and `mod` that of y.
  static const WordTable simple{{"mod", "({0} x, {0} y) {{ return x - y * floor(x / y); }}"},
                                {"asinh", "({0} x) {{ return {0}(sign(x)) * log(abs(x) + sqrt(x * x + 1.0)); }}"},
                                {"acosh", "({0} x) {{ return log(x + sqrt(x * x - 1.0)); }}"},
                                {"atanh", "({0} x) {{ return 0.5 * log((1.0 + x) / (1.0 - x)); }}"}};
  const Type& type = call.type;
  const Type& last = call.parts.back().type;
  if (const std::optional<std::string_view> form = looked_up(simple, call.word))
    return HlslFunction{call.word, fmt::format(fmt::runtime(*form), hlsl_name(type))};
  if (call.word == "inverse") return HlslFunction{call.word, inverse_function(type)};
  // A plain `*` says the same, but glslang gets that wrong.
  if (call.word == "matrixCompMult") {
    return HlslFunction{"times", fmt::format("({0} x, {0} y) {{ return {1}; }}", hlsl_name(type),
                                             for_each_index(type, "x[{0}] * y[{0}]"))};
  }
  if (call.word == "outerProduct") {
    return HlslFunction{"outer", fmt::format("({} x, {} y) {{ return {}; }}", hlsl_name(type.element()),
                                             hlsl_name(last), for_each_index(type, "x * y[{}]"))};
  }
  if (call.word != "mix" || last.scalar != Scalar::boolean) return std::nullopt;
  // HLSL 2021 takes no vector before `?`, and those before it have no `select`.
  return HlslFunction{"select",
                      fmt::format("({0} x, {0} y, {1} on) {{ return {2}; }}", hlsl_name(type), hlsl_name(last),
                                  type.is_scalar() ? "on ? y : x" : for_each_index(type, "on[{0}] ? y[{0}] : x[{0}]"))};
}

std::string_view hlsl_function_for(std::string_view function) {
  static const WordTable names{{"fract", "frac"},
                               {"mix", "lerp"},
                               {"inversesqrt", "rsqrt"},
                               {"roundEven", "round"},
                               {"dFdx", "ddx"},
                               {"floatBitsToInt", "asint"},
                               {"floatBitsToUint", "asuint"},
                               {"intBitsToFloat", "asfloat"},
                               {"uintBitsToFloat", "asfloat"}};
  return looked_up(names, function).value_or(function);
}

}  // namespace cellsmith::translate
