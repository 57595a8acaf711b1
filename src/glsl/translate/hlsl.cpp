#include "glsl/translate/hlsl.hpp"

#include <fmt/ranges.h>

#include "glsl/translate/effects.hpp"
#include "glsl/translate/hlsl_functions.hpp"
#include "glsl/translate/hlsl_writes.hpp"
#include "glsl/translate/reserved.hpp"
#include "glsl/translate/translator.hpp"

namespace cellsmith::translate {
namespace {

class HlslTranslator : public Translator {
 public:
  HlslTranslator(const Tree& tree, const std::string& prefix)
      : Translator(tree, prefix, SymbolNames(tree, is_reserved_in_hlsl)) {}

 private:
  std::string item(const Item& given) override {
    const Node& node = *given.node;
    if (node.kind != Node::Kind::function) return Translator::item(given);
    const std::string head = signature(*node.symbol, result_name(node.type));
    return with_comments(given, head + (node.parts.empty() ? ";" : " " + body(node)));
  }

  /// Microsoft's older compiler may not see that every way through a function returns (error X3507).
  std::string body(const Node& function) {
    std::string written = write(function.parts[0]);
    const std::vector<Node>& statements = function.parts[0].parts;
    const Type& type = function.type;
    if (type == Type() || (!statements.empty() && statements.back().word == "return")) return written;
    std::string value = fmt::format("({})0", type_name(type));
    written.erase(written.find_last_not_of(" \t", written.size() - 2) + 1);
    if (!written.ends_with('\n')) written += "\n";
    if (type.is_array()) {
      const std::string zeros = names().fresh("zeros");
      written += fmt::format("  {} = {{{}}};\n", declared(type, zeros), fmt::join(Texts(type.length, value), ", "));
      value = zeros;
    }
    return written + fmt::format("  return {};\n}}", value);
  }

  std::string basic_type(const Type& type) override { return hlsl_name(type); }

  /// Without `static`, a global would be a uniform.
  std::string qualifiers(const Symbol& variable) const override {
    return fmt::format("{}{}", variable.kind == Symbol::Kind::global ? "static " : "",
                       variable.constant ? "const " : "");
  }

  /// Microsoft's older compiler refuses to copy a struct that is filled in only in part.
  std::string first_value(const Node& variable) override {
    if (!variable.parts.empty() || variable.symbol->kind != Symbol::Kind::local || variable.type.is_array())
      return Translator::first_value(variable);
    return fmt::format(" = ({})0", type_name(variable.type));
  }

  /// A type, as a part of a helper's name.
  std::string stem_of(const Type& type) {
    const std::string whole = type_name(type);
    return whole.substr(whole.starts_with(prefix()) ? prefix().size() : 0) +
           (type.is_array() ? fmt::format("_{}", type.length) : "");
  }

  /// A function returns an array only through a typedef.
  std::string result_name(const Type& type) {
    if (!type.is_array()) return type_name(type);
    return helper("array_" + stem_of(type),
                  [&](const std::string& called) { return fmt::format("typedef {};", declared(type, called)); });
  }

  /// HLSL has no constructors of structs and arrays.
  std::string compound_value(const Node& node) override {
    const Type& type = node.type;
    const auto define = [&](const std::string& called) {
      Texts parameters;
      std::string body;
      for (size_t i = 0; i < node.parts.size(); ++i) {
        const std::string part = type.is_array() ? fmt::format("[{}]", i) : "." + names().of(type.record->parts.at(i));
        parameters.push_back(declared(node.parts[i].type, fmt::format("part{}", i)));
        body += fmt::format("  made{} = part{};\n", part, i);
      }
      return fmt::format("{} {}({}) {{\n  {};\n{}  return made;\n}}", result_name(type), called,
                         fmt::join(parameters, ", "), declared(type, "made"), body);
    };
    return listed(helper("make_" + stem_of(type), define), node);
  }

  std::string splat(const Type& vector, const Node& scalar) override {
    return fmt::format("({}){}", type_name(vector), tight(scalar));
  }

  static void refuse_indexed_output(const Node& argument) {
    if (indexed_whole(argument) == nullptr) return;
    throw Untranslatable(argument.line,
                         "a function cannot write to a part of a vector or a matrix that a variable picks; pass a "
                         "variable, and assign that");
  }

  std::string call(const Node& node) override {
    for (size_t i = 0; i < node.parts.size(); ++i) {
      if (!node.symbol->parts[i]->passing.empty()) refuse_indexed_output(node.parts[i]);
    }
    return Translator::call(node);
  }

  std::string built_in(const Node& node) override {
    const std::string_view word = node.word;
    if (word == "modf") refuse_indexed_output(node.parts.back());
    if (const std::optional<std::string_view> symbol = hlsl_operator_for(word)) {
      if (node.parts.size() == 1) return fmt::format("({}{})", *symbol, tight(node.parts[0]));
      return fmt::format("({} {} {})", tight(node.parts[0]), *symbol, tight(node.parts[1]));
    }
    if (const std::optional<HlslFunction> lacking = lacking_in_hlsl(node)) {
      const auto define = [&](const std::string& called) {
        return hlsl_name(node.type) + " " + called + lacking->rest;
      };
      return listed(helper(fmt::format("{}_{}", lacking->stem, hlsl_name(node.type)), define), node);
    }
    // HLSL's gives whole numbers, and its rows of pixels count down.
    if (word == "sign") return fmt::format("{}({})", hlsl_name(node.type), listed(word, node));
    if (word == "dFdy") return fmt::format("(-{})", listed("ddy", node));
    return listed(word == "atan" && node.parts.size() == 2 ? "atan2" : hlsl_function_for(word), node);
  }

  /// Before HLSL 2021 every operand is worked out, whatever the first one says.
  static void refuse_lazy_effects(const Node& node) {
    if (node.kind != Node::Kind::choice && node.word != "&&" && node.word != "||") return;
    if (!has_effects(node.parts[1]) && !has_effects(node.parts.back())) return;
    throw Untranslatable(node.line,
                         fmt::format("HLSL works out both sides of \"{}\", and one here changes a variable; use \"if\"",
                                     node.kind == Node::Kind::choice ? "?" : node.word));
  }

  std::string call_of(const IndexedWrite& indexed, const Type& result) {
    const size_t number = writers_.try_emplace(indexed.rest, writers_.size() + 1).first->second;
    const std::string writer = helper(fmt::format("write_part_{}", number), [&](const std::string& called) {
      return fmt::format("{} {}{}", hlsl_name(result), called, indexed.rest);
    });
    Texts arguments;
    arguments.reserve(indexed.arguments.size());
    for (const Node* argument : indexed.arguments)
      arguments.push_back(argument->kind == Node::Kind::sequence ? tight(*argument) : write(*argument));
    return fmt::format("{}({})", writer, fmt::join(arguments, ", "));
  }

  std::string operation(const Node& node) override {
    refuse_lazy_effects(node);
    if (const std::optional<IndexedWrite> indexed = indexed_write(node)) return call_of(*indexed, node.type);
    if (node.kind != Node::Kind::binary && node.kind != Node::Kind::assignment) return spliced(node);
    const Node& left = node.parts[0];
    const Node& right = node.parts[1];
    const bool algebraic =
        (left.type.is_matrix() || right.type.is_matrix()) && !left.type.is_scalar() && !right.type.is_scalar();
    if (algebraic && node.word == "*") return fmt::format("mul({}, {})", write(right), write(left));
    if (algebraic && node.word == "*=") return fmt::format("{0} = mul({1}, {0})", repeatable(left), write(right));
    return (node.word == "==" || node.word == "!=") && !left.type.is_scalar() ? comparison(node) : spliced(node);
  }

  /// HLSL's gives a result for each component.
  std::string comparison(const Node& node) {
    const bool same = node.word == "==";
    const char* over = same ? "all" : "any";
    if (!node.parts[0].type.is_matrix()) return fmt::format("{}({})", over, spliced(node));
    Texts rows;
    rows.reserve(node.parts[0].type.columns);
    for (int i = 0; i < node.parts[0].type.columns; ++i)
      rows.push_back(fmt::format("{0}({1}[{4}] {2} {3}[{4}])", over, repeatable(node.parts[0]), node.word,
                                 repeatable(node.parts[1]), i));
    return fmt::format("({})", fmt::join(rows, same ? " && " : " || "));
  }

  std::map<std::string, size_t> writers_;  ///< Numbers the functions for indexed writes, by their text.
};

}  // namespace

std::string as_hlsl(const Tree& tree, const std::string& prefix) { return HlslTranslator(tree, prefix).text(); }

std::string hlsl_name(const Type& type) {
  const std::string scalar = glsl_name({type.scalar});
  if (type.columns > 1) return fmt::format("{}{}x{}", scalar, type.columns, type.rows);
  return type.rows == 1 ? scalar : fmt::format("{}{}", scalar, type.rows);
}

}  // namespace cellsmith::translate
