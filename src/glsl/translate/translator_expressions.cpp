#include <fmt/ranges.h>

#include <algorithm>
#include <span>

#include "glsl/translate/effects.hpp"
#include "glsl/translate/translator.hpp"

namespace cellsmith::translate {
namespace {

constexpr std::string_view axis_letters = "xyzw";

}  // namespace

std::string Translator::expression(const Node& node) {
  using Kind = Node::Kind;
  switch (node.kind) {
    case Kind::literal: return literal(node);
    case Kind::name: return name(node);
    case Kind::call: return call(node);
    case Kind::built_in: return built_in(node);
    case Kind::construction: return construction(node);
    case Kind::conversion: return conversion(node.type, node.parts[0]);
    case Kind::member: return member(node);
    case Kind::index: return spliced(node, {tight(node.parts[0]), write(node.parts[1])});
    case Kind::brackets: return spliced(node);
    default: break;
  }
  if (node.kind == Kind::choice && node.type.is_compound()) return choice_of_structs(node);
  if (node.word == "^^") return fmt::format("({} != {})", tight(node.parts[0]), tight(node.parts[1]));
  const bool compares = node.word == "==" || node.word == "!=";
  if (compares && node.parts[0].type.is_compound())
    throw Untranslatable(node.line, "structs and arrays must be compared a part at a time");
  return operation(node);
}

std::string Translator::tight(const Node& node) {
  std::string written = write(node);
  const bool primary = node.kind <= Node::Kind::index && (node.kind != Node::Kind::construction || written[0] != '(');
  return primary || node.kind == Node::Kind::brackets ? written : "(" + written + ")";
}

std::string Translator::repeatable(const Node& node) {
  if (has_effects(node))
    throw Untranslatable(node.line, "an operand changes a variable here; work it out in a statement of its own");
  return tight(node);
}

std::string Translator::member(const Node& node) {
  const Node& owner = node.parts[0];
  if (owner.type.is_array()) return std::to_string(owner.type.length);
  if (node.symbol != nullptr) return tight(owner) + "." + names_.of(node.symbol);
  return tight(owner) + "." + without_stpq(node.word);
}

std::string Translator::conversion(const Type& type, const Node& value) {
  const std::optional<int> number = value.kind == Node::Kind::literal ? whole_value(value) : std::nullopt;
  if (number && *number >= 0 && type.scalar != Scalar::boolean) {
    return fmt::format("{}{}", *number,
                       type.scalar == Scalar::floating  ? ".0"
                       : type.scalar == Scalar::integer ? ""
                                                        : "u");
  }
  return fmt::format("{}({})", type_name(type), write(value));
}

/// Neither language chooses between structs with `?`.
std::string Translator::choice_of_structs(const Node& node) {
  if (node.type.is_array()) throw Untranslatable(node.line, "\"?\" cannot choose between arrays; use \"if\"");
  if (has_effects(node.parts[1]) || has_effects(node.parts[2]))
    throw Untranslatable(node.line, "a side of this \"?\" changes a variable; use \"if\"");
  const std::string type = type_name(node.type);
  const std::string pick =
      helper("pick_" + type.substr(type.starts_with(prefix_) ? prefix_.size() : 0), [&](const std::string& called) {
        return fmt::format("{0} {1}(bool {2}, {0} {3}, {0} {4}) {{\n  if ({2}) {4} = {3};\n  return {4};\n}}", type,
                           called, names_.fresh("wants_first"), names_.fresh("first"), names_.fresh("second"));
      });
  return fmt::format("{}({})", pick, fmt::join(written_parts(node), ", "));
}

std::string Translator::splat(const Type& vector, const Node& scalar) {
  return fmt::format("{}({})", type_name(vector), write(scalar));
}

/// A matrix's come a column at a time.
Translator::Texts Translator::components(const Node& node) {
  if (node.type.is_scalar()) return {write(node)};
  const std::string whole = repeatable(node);
  Texts all;
  for (int column = 0; column < node.type.columns; ++column) {
    for (int row = 0; row < node.type.rows; ++row) {
      all.push_back(
          fmt::format("{}{}.{}", whole, node.type.is_matrix() ? fmt::format("[{}]", column) : "", axis_letters[row]));
    }
  }
  return all;
}

/// Both languages take exactly as many components as they need, and take none from a matrix.
std::string Translator::construction(const Node& node) {
  if (node.type.is_compound()) return compound_value(node);
  if (node.type.is_matrix()) return matrix(node);
  const Node& first = node.parts[0];
  if (node.parts.size() == 1 && first.type.is_scalar())
    return node.type.is_scalar() ? conversion(node.type, first) : splat(node.type, first);
  Texts arguments;
  int missing = node.type.rows;
  for (const Node& part : node.parts) {
    const auto count = static_cast<size_t>(std::clamp(missing, 1, part.type.components()));
    missing -= part.type.components();
    if (part.type.is_matrix()) {
      const Texts all = components(part);
      arguments.push_back(fmt::format("{}", fmt::join(std::span(all).first(count), ", ")));
    } else {
      arguments.push_back(missing >= 0 ? write(part)
                                       : fmt::format("{}.{}", tight(part), axis_letters.substr(0, count)));
    }
  }
  return fmt::format("{}({})", type_name(node.type), joined(node, arguments));
}

/// Godot makes a matrix only of whole columns.
std::string Translator::matrix(const Node& node) {
  const Type& type = node.type;
  const Node& first = node.parts[0];
  if (std::ranges::count(node.parts, type.element(), &Node::type) == type.columns) return listed(type_name(type), node);
  Texts given;
  for (const Node& part : node.parts) std::ranges::move(components(part), std::back_inserter(given));
  const bool diagonal = given.size() == 1;
  if (diagonal) given[0] = repeatable(first);
  const auto entry = [&](int column, int row) -> std::string {
    if (diagonal) return column == row ? given[0] : "0.0";
    if (!first.type.is_matrix()) return given.at(std::min<size_t>(column * type.rows + row, given.size() - 1));
    if (column < first.type.columns && row < first.type.rows) return given[column * first.type.rows + row];
    return column == row ? "1.0" : "0.0";
  };
  Texts columns;
  for (int column = 0; column < type.columns; ++column) {
    Texts entries(type.rows);
    for (int row = 0; row < type.rows; ++row) entries[row] = entry(column, row);
    columns.push_back(fmt::format("{}({})", type_name(type.element()), fmt::join(entries, ", ")));
  }
  return fmt::format("{}({})", type_name(type), fmt::join(columns, ", "));
}

}  // namespace cellsmith::translate
