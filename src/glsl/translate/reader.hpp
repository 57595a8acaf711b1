#pragma once

#include <map>

#include "glsl/text/tokens.hpp"
#include "glsl/translate/tree.hpp"

namespace cellsmith::translate {

/// A place in a text, and the names that are in sight from there.
class Reader {
 public:
  /// Counts one level of the parser's own recursion while it lives.
  class Descent {
   public:
    explicit Descent(Reader& reader);
    Descent(const Descent&) = delete;
    Descent& operator=(const Descent&) = delete;
    ~Descent() { --reader_.depth_; }

   private:
    Reader& reader_;
  };

  explicit Reader(Tree& tree);

  /// An operator is one token here. Past the end they are empty.
  const Token& peek(size_t ahead = 0) const;
  bool at(std::string_view text) const { return peek().text == text; }
  std::string_view take();
  bool accept(std::string_view text);
  void expect(std::string_view text);
  std::string_view take_name();

  [[noreturn]] void refuse(const std::string& cause) const;

  /// A node that starts at the next token, or with its first part.
  Node begin(Node::Kind kind) const;
  static Node begin(Node::Kind kind, Node first);

  /// Ends it after the last token that was taken.
  Node end(Node node) const;

  void open_scope() { scopes_.emplace_back(); }
  void close_scope() { scopes_.pop_back(); }
  bool in_function() const { return scopes_.size() > 1; }

  /// A member is not brought into sight.
  Symbol& declare(Symbol::Kind kind, std::string_view name, const Type& type);

  /// What a name stands for in the innermost scope that has it. Only functions can be several.
  std::vector<Symbol*> find(std::string_view name) const;

  /// The type that a word names here.
  std::optional<Type> type_of(std::string_view word) const;

 private:
  Tree& tree_;
  std::vector<Token> tokens_;
  size_t next_ = 0;
  int depth_ = 0;
  std::vector<std::map<std::string_view, std::vector<Symbol*>>> scopes_{1};
};

}  // namespace cellsmith::translate
