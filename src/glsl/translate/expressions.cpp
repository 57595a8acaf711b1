#include "glsl/translate/expressions.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <functional>

#include "base/words.hpp"
#include "glsl/text/operators.hpp"
#include "glsl/translate/typing.hpp"

namespace cellsmith::translate {
namespace {

/// How tightly an operator between two operands binds, from 1 up. Any other token has 0.
int precedence_of(std::string_view word) {
  const BinaryOperator* found = operator_spelled(word);
  return found == nullptr ? 0 : found->precedence;
}

Scalar scalar_of_literal(std::string_view text) {
  if (text == "true" || text == "false") return Scalar::boolean;
  const std::string lower = lowercase(text);
  if (lower.ends_with('u')) return Scalar::unsigned_integer;
  return lower.starts_with("0x") || lower.find_first_of(".ef") == std::string::npos ? Scalar::integer
                                                                                    : Scalar::floating;
}

void read_arguments(Reader& reader, Node& call) {
  reader.expect("(");
  if (reader.peek(1).text == ")") reader.accept("void");
  if (reader.accept(")")) return;
  do {
    call.parts.push_back(read_argument(reader));
  } while (reader.accept(","));
  reader.expect(")");
}

/// The function of the text's own whose parameters the arguments `fit`, or null.
template <class Fit>
Symbol* find_overload(const Reader& reader, const Node& call, Fit fit) {
  for (Symbol* function : reader.find(call.word)) {
    if (function->kind == Symbol::Kind::function &&
        std::ranges::equal(call.parts, function->parts, fit, &Node::type, &Symbol::type))
      return function;
  }
  return nullptr;
}

Node read_call(Reader& reader) {
  Node call = reader.begin(Node::Kind::call);
  reader.take();
  read_arguments(reader, call);
  call.symbol = find_overload(reader, call, std::equal_to());
  if (call.symbol == nullptr && is_numeric_built_in(call.word) && !call.parts.empty()) {
    call.kind = Node::Kind::built_in;
    type_built_in(call);
    return reader.end(std::move(call));
  }
  if (call.symbol == nullptr) call.symbol = find_overload(reader, call, converts);
  if (call.symbol == nullptr)
    throw Untranslatable(call.line, fmt::format("the function {} has no translation", in_quotes(call.word)));
  call.type = call.symbol->type;
  for (size_t i = 0; i < call.parts.size(); ++i) {
    const Symbol& parameter = *call.symbol->parts[i];
    if (parameter.passing.empty()) convert(call.parts[i], parameter.type.scalar);
    if (call.parts[i].type != parameter.type)
      throw Untranslatable(call.line, "an \"out\" argument must have the very type of its parameter");
  }
  return reader.end(std::move(call));
}

Node read_primary(Reader& reader) {
  const Token& token = reader.peek();
  Node node = reader.begin(Node::Kind::literal);
  if (token.kind == Token::Kind::number || token.text == "true" || token.text == "false") {
    node.type = {scalar_of_literal(reader.take())};
  } else if (reader.accept("(")) {
    node.kind = Node::Kind::brackets;
    node.type = node.parts.emplace_back(read_expression(reader)).type;
    reader.expect(")");
  } else if (reader.type_of(token.text)) {
    node.kind = Node::Kind::construction;
    node.type = read_type(reader);
    read_arguments(reader, node);
    if (node.parts.empty()) reader.refuse("a constructor needs an argument");
    type_construction(node);
  } else if (reader.peek(1).text == "(") {
    return read_call(reader);
  } else {
    const std::vector<Symbol*> named = reader.find(token.text);
    if (named.empty()) reader.refuse(fmt::format("{} has no translation", in_quotes(token.text)));
    reader.take();
    node.kind = Node::Kind::name;
    node.symbol = named.front();
    node.type = node.symbol->type;
  }
  return reader.end(std::move(node));
}

void read_member(Reader& reader, Node& member) {
  const Type owner = member.parts[0].type;
  member.word = reader.take_name();
  if (member.word == "length" && owner.is_array()) {
    reader.expect("(");
    reader.expect(")");
    member.type = {Scalar::integer};
  } else if (owner.record == nullptr) {
    if (member.word.size() > 4) reader.refuse(fmt::format("{} has no translation here", in_quotes(member.word)));
    member.type = {owner.scalar, static_cast<int>(member.word.size())};
  } else {
    const auto found = std::ranges::find(owner.record->parts, member.word, &Symbol::name);
    if (found == owner.record->parts.end()) reader.refuse(fmt::format("there is no member {}", in_quotes(member.word)));
    member.symbol = *found;
    member.type = member.symbol->type;
  }
}

Node read_postfix(Reader& reader) {
  Node node = read_primary(reader);
  while (true) {
    const Type type = node.type;
    if (reader.accept(".")) {
      node = Reader::begin(Node::Kind::member, std::move(node));
      read_member(reader, node);
    } else if (reader.accept("[")) {
      node = Reader::begin(Node::Kind::index, std::move(node));
      node.parts.push_back(read_expression(reader));
      node.type = type.element();
      reader.expect("]");
    } else if (reader.at("++") || reader.at("--")) {
      node = Reader::begin(Node::Kind::postfix, std::move(node));
      node.word = reader.take();
      node.type = type;
    } else {
      return node;
    }
    node = reader.end(std::move(node));
  }
}

Node read_unary(Reader& reader) {
  const std::string_view word = reader.peek().text;
  if (word != "-" && word != "+" && word != "!" && word != "~" && word != "++" && word != "--")
    return read_postfix(reader);
  const Reader::Descent descent(reader);
  Node node = reader.begin(Node::Kind::prefix);
  reader.take();
  node.type = node.parts.emplace_back(read_unary(reader)).type;
  return reader.end(std::move(node));
}

Node read_binary(Reader& reader, int least) {
  Node node = read_unary(reader);
  while (precedence_of(reader.peek().text) >= least) {
    node = Reader::begin(Node::Kind::binary, std::move(node));
    node.word = reader.take();
    node.parts.push_back(read_binary(reader, precedence_of(node.word) + 1));
    type_binary(node);
    node = reader.end(std::move(node));
  }
  return node;
}

}  // namespace

Node read_argument(Reader& reader) {
  const Reader::Descent descent(reader);
  Node node = read_binary(reader, 1);
  if (reader.accept("?")) {
    node = Reader::begin(Node::Kind::choice, std::move(node));
    node.parts.push_back(read_expression(reader));
    reader.expect(":");
    node.parts.push_back(read_argument(reader));
    type_choice(node);
  } else if (reader.peek().text.ends_with('=')) {
    node = Reader::begin(Node::Kind::assignment, std::move(node));
    node.word = reader.take();
    node.parts.push_back(read_argument(reader));
    type_binary(node);
  }
  return reader.end(std::move(node));
}

Node read_expression(Reader& reader) {
  Node node = read_argument(reader);
  if (!reader.at(",")) return node;
  node = Reader::begin(Node::Kind::sequence, std::move(node));
  while (reader.accept(",")) node.type = node.parts.emplace_back(read_argument(reader)).type;
  return reader.end(std::move(node));
}

Type read_type(Reader& reader) {
  const std::optional<Type> type = reader.type_of(reader.peek().text);
  if (!type) reader.refuse(fmt::format("{} has no translation here", in_quotes(reader.peek().text)));
  reader.take();
  return read_brackets(reader, *type);
}

Type read_brackets(Reader& reader, Type type) {
  if (!reader.accept("[")) return type;
  if (type.is_array()) reader.refuse("an array of arrays has no translation");
  type.length = Type::unknown_length;
  if (!reader.at("]")) type.length = std::max(whole_value(read_argument(reader)).value_or(0), 0);
  if (type.length == 0) reader.refuse("an array's length must be plain arithmetic on whole numbers");
  reader.expect("]");
  return read_brackets(reader, type);
}

}  // namespace cellsmith::translate
