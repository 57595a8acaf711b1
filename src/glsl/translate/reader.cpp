#include "glsl/translate/reader.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "base/words.hpp"

namespace cellsmith::translate {
namespace {

/// A tree is read and written by recursion.
constexpr int deepest = 256;

bool is_long_operator(std::string_view text) {
  constexpr std::array<std::string_view, 21> operators{
      "++", "--", "<<", ">>", "<=", ">=", "==", "!=", "&&",  "||", "^^",
      "+=", "-=", "*=", "/=", "%=", "&=", "|=", "^=", "<<=", ">>="};
  return std::ranges::count(operators, text) > 0;
}

}  // namespace

Reader::Descent::Descent(Reader& reader) : reader_(reader) {
  if (reader.depth_ == deepest) reader.refuse(fmt::format("it nests more than {} deep", deepest));
  ++reader.depth_;
}

Reader::Reader(Tree& tree) : tree_(tree) {
  for (const Token& token : tokenize(tree.text)) {
    if (!token.is_code()) continue;
    if (!tokens_.empty() && token.kind == Token::Kind::symbol) {
      std::string_view& last = tokens_.back().text;
      const std::string_view joined(last.data(), token.text.data() + 1);
      if (is_long_operator(joined)) {
        last = joined;
        continue;
      }
    }
    tokens_.push_back(token);
  }
  tokens_.push_back(
      {Token::Kind::space, tree.text.substr(tree.text.size()), tokens_.empty() ? 1 : tokens_.back().line});
}

const Token& Reader::peek(size_t ahead) const { return tokens_[std::min(next_ + ahead, tokens_.size() - 1)]; }

std::string_view Reader::take() {
  if (at("")) refuse("it ends too soon");
  return tokens_[next_++].text;
}

bool Reader::accept(std::string_view text) {
  if (!at(text)) return false;
  take();
  return true;
}

void Reader::expect(std::string_view text) {
  if (!accept(text)) refuse(fmt::format("{} has no translation here", in_quotes(peek().text)));
}

std::string_view Reader::take_name() {
  if (peek().kind != Token::Kind::word) refuse(fmt::format("{} has no translation here", in_quotes(peek().text)));
  return take();
}

void Reader::refuse(const std::string& cause) const { throw Untranslatable(peek().line, cause); }

Node Reader::begin(Node::Kind kind) const {
  return {.kind = kind, .text = peek().text.substr(0, 0), .word = peek().text, .line = peek().line};
}

Node Reader::begin(Node::Kind kind, Node first) {
  Node node{.kind = kind, .text = first.text, .line = first.line};
  node.parts.push_back(std::move(first));
  return node;
}

Node Reader::end(Node node) const {
  const std::string_view last = tokens_[next_ - 1].text;
  node.text = {node.text.data(), last.data() + last.size()};
  for (const Node& part : node.parts) node.height = std::max(node.height, part.height + 1);
  if (node.height > deepest) refuse(fmt::format("it nests more than {} deep", deepest));
  return node;
}

Symbol& Reader::declare(Symbol::Kind kind, std::string_view name, const Type& type) {
  const std::vector<Symbol*> hidden = find(name);
  Symbol& symbol = tree_.symbols.emplace_back(Symbol{kind, name, type, peek().line});
  symbol.hides_local = !hidden.empty() && hidden.front()->kind == Symbol::Kind::local;
  if (kind != Symbol::Kind::member)
    scopes_[kind == Symbol::Kind::local ? scopes_.size() - 1 : 0][name].push_back(&symbol);
  return symbol;
}

std::vector<Symbol*> Reader::find(std::string_view name) const {
  const auto scope =
      std::find_if(scopes_.rbegin(), scopes_.rend(), [&](const auto& each) { return each.contains(name); });
  return scope == scopes_.rend() ? std::vector<Symbol*>() : scope->find(name)->second;
}

std::optional<Type> Reader::type_of(std::string_view word) const {
  const std::vector<Symbol*> named = find(word);
  if (named.empty() || named.front()->kind != Symbol::Kind::record) return type_named(word);
  return Type{.record = named.front()};
}

}  // namespace cellsmith::translate
