#include "glsl/translate/parse.hpp"

#include <algorithm>

#include "glsl/translate/effects.hpp"
#include "glsl/translate/expressions.hpp"
#include "glsl/translate/typing.hpp"

namespace cellsmith::translate {
namespace {

class Parser {
 public:
  explicit Parser(Tree& tree) : reader_(tree) {}

  bool done() const { return reader_.at(""); }

  Node item() {
    if (reader_.at("struct")) return record();
    if (reader_.at(";") || reader_.at("precision")) return idle_statement();
    Node node = reader_.begin(Node::Kind::declaration);
    const bool constant = reader_.accept("const");
    node.type = read_type(reader_);
    if (reader_.peek(1).text == "(") return function(std::move(node));
    return variables(std::move(node), Symbol::Kind::global, constant);
  }

 private:
  Node idle_statement() {
    Node node = reader_.begin(Node::Kind::statement);
    while (reader_.take() != ";") {
    }
    return reader_.end(std::move(node));
  }

  Node record() {
    Node node = reader_.begin(Node::Kind::record);
    reader_.take();
    if (reader_.at("{") || reader_.in_function())
      reader_.refuse("a struct must have a name, and stand outside all functions");
    node.symbol = &reader_.declare(Symbol::Kind::record, reader_.take_name(), {});
    reader_.expect("{");
    while (!reader_.accept("}")) {
      Node members = reader_.begin(Node::Kind::declaration);
      members.type = read_type(reader_);
      for (const Node& member : node.parts.emplace_back(variables(std::move(members), Symbol::Kind::member)).parts)
        node.symbol->parts.push_back(member.symbol);
    }
    if (!reader_.accept(";")) reader_.refuse("a struct's variables must be declared apart from it");
    return reader_.end(std::move(node));
  }

  /// From the first name on.
  Node variables(Node declaration, Symbol::Kind kind, bool constant = false) {
    do {
      Node variable = reader_.begin(Node::Kind::variable);
      reader_.take_name();
      variable.type = read_brackets(reader_, declaration.type);
      if (reader_.accept("=")) {
        convert(variable.parts.emplace_back(read_argument(reader_)), variable.type.scalar);
        variable.type.length = variable.parts[0].type.length;
      }
      if (variable.type.length == Type::unknown_length) reader_.refuse("an array must be declared with its length");
      variable.symbol = &reader_.declare(kind, variable.word, variable.type);
      variable.symbol->constant = constant;
      if (constant && !variable.parts.empty()) variable.symbol->value = whole_value(variable.parts[0]);
      declaration.parts.push_back(reader_.end(std::move(variable)));
    } while (reader_.accept(","));
    reader_.expect(";");
    return reader_.end(std::move(declaration));
  }

  Symbol* parameter() {
    std::string_view passing;
    while (reader_.at("const") || reader_.at("in") || reader_.at("out") || reader_.at("inout")) {
      if (const std::string_view word = reader_.take(); word.ends_with("out")) passing = word;
    }
    const Type type = read_type(reader_);
    const std::string_view name = reader_.peek().kind == Token::Kind::word ? reader_.take() : "unused";
    Symbol& symbol = reader_.declare(Symbol::Kind::local, name, read_brackets(reader_, type));
    symbol.passing = passing;
    return &symbol;
  }

  /// From its name on.
  Node function(Node node) {
    node.kind = Node::Kind::function;
    node.word = reader_.take_name();
    const std::vector<Symbol*> namesakes = reader_.find(node.word);
    reader_.expect("(");
    reader_.open_scope();
    if (reader_.peek(1).text == ")") reader_.accept("void");
    std::vector<Symbol*> parameters;
    while (!reader_.accept(")")) {
      parameters.push_back(parameter());
      reader_.accept(",");
    }
    const auto known = std::ranges::find_if(namesakes, [&](const Symbol* other) {
      return std::ranges::equal(other->parts, parameters, {}, &Symbol::type, &Symbol::type);
    });
    node.symbol = known != namesakes.end() ? *known : &reader_.declare(Symbol::Kind::function, node.word, node.type);
    if (known == namesakes.end() || !reader_.at(";")) node.symbol->parts = parameters;
    result_ = node.type;
    if (!reader_.accept(";")) node.parts.push_back(statement());
    reader_.close_scope();
    return reader_.end(std::move(node));
  }

  /// Whether a declaration comes next, and not a constructor.
  bool at_declaration() const {
    if (!reader_.type_of(reader_.peek().text)) return reader_.at("const");
    size_t ahead = 1;
    if (reader_.peek(1).text == "[") {
      while (reader_.peek(ahead).text != "]" && !reader_.peek(ahead).text.empty()) ++ahead;
      ++ahead;
    }
    return reader_.peek(ahead).text != "(";
  }

  Node simple_statement() {
    if (reader_.at(";") || reader_.at("precision")) return idle_statement();
    Node node = reader_.begin(Node::Kind::statement);
    if (at_declaration()) {
      node.kind = Node::Kind::declaration;
      const bool constant = reader_.accept("const");
      node.type = read_type(reader_);
      return variables(std::move(node), Symbol::Kind::local, constant);
    }
    node.parts.push_back(read_expression(reader_));
    reader_.expect(";");
    return reader_.end(std::move(node));
  }

  Node bracketed_test() {
    reader_.expect("(");
    Node test = read_expression(reader_);
    reader_.expect(")");
    return test;
  }

  void read_for(Node& loop) {
    loop.kind = Node::Kind::for_loop;
    reader_.expect("(");
    loop.parts.push_back(simple_statement());
    for (const std::string_view closing : {";", ")"}) {
      loop.parts.push_back(reader_.at(closing) ? reader_.begin(Node::Kind::nothing) : read_expression(reader_));
      reader_.expect(closing);
    }
    loop.parts.push_back(statement());
  }

  /// Each label begins a scope, since each case is written as a block.
  void read_switch(Node& selection) {
    selection.kind = Node::Kind::selection;
    selection.parts.push_back(bracketed_test());
    reader_.expect("{");
    while (!reader_.accept("}")) {
      if (!reader_.at("case") && !reader_.at("default")) {
        selection.parts.push_back(statement());
        continue;
      }
      Node label = reader_.begin(Node::Kind::label);
      if (reader_.take() == "case")
        convert(label.parts.emplace_back(read_argument(reader_)), selection.parts[0].type.scalar);
      reader_.expect(":");
      selection.parts.push_back(reader_.end(std::move(label)));
      reader_.close_scope();
      reader_.open_scope();
    }
  }

  /// False if none comes next.
  bool read_compound(Node& node) {
    if (reader_.accept("{")) {
      while (!reader_.accept("}")) node.parts.push_back(statement());
    } else if (reader_.accept("if") || reader_.accept("while")) {
      node.parts.push_back(bracketed_test());
      node.parts.push_back(statement());
      if (node.word == "if" && reader_.accept("else")) node.parts.push_back(statement());
    } else if (reader_.accept("do")) {
      node.parts.push_back(statement());
      reader_.expect("while");
      node.parts.push_back(bracketed_test());
      reader_.expect(";");
    } else if (reader_.accept("for")) {
      read_for(node);
    } else if (reader_.accept("switch")) {
      read_switch(node);
    } else {
      return false;
    }
    return true;
  }

  Node statement() {
    const Reader::Descent descent(reader_);
    if (reader_.at("struct")) return record();
    Node node = reader_.begin(Node::Kind::compound);
    if (node.word == "return" || node.word == "break" || node.word == "continue" || node.word == "discard") {
      node.kind = Node::Kind::jump;
      reader_.take();
      if (!reader_.at(";")) convert(node.parts.emplace_back(read_expression(reader_)), result_.scalar);
      reader_.expect(";");
      return reader_.end(std::move(node));
    }
    reader_.open_scope();
    const bool is_compound = read_compound(node);
    reader_.close_scope();
    return is_compound ? reader_.end(std::move(node)) : simple_statement();
  }

  Reader reader_;
  Type result_;  ///< Of the function that is being read.
};

}  // namespace

void parse(Tree& tree) {
  for (Parser parser(tree); !parser.done();) tree.items.push_back(parser.item());
  find_effects(tree);
}

}  // namespace cellsmith::translate
