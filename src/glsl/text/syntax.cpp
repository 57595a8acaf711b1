#include "glsl/text/syntax.hpp"

#include <algorithm>
#include <utility>

#include "base/words.hpp"
#include "cellsmith/base/error.hpp"
#include "glsl/text/code_runs.hpp"
#include "glsl/text/condition.hpp"

namespace cellsmith {
namespace {

using Place = Variables::Place;

class SyntaxReader {
 public:
  explicit SyntaxReader(Syntax& syntax) : syntax_(syntax), code_(syntax.code) {}

  void read() {
    while (!ended()) statement(Place::global);
  }

 private:
  /// The words that a declaration opens with, each with the brackets after it.
  struct Word {
    size_t at;
    std::vector<std::string> lengths;
    size_t end;
  };

  bool ended() const { return at_ >= code_.size(); }
  std::string_view peek(size_t ahead = 0) const { return at_ + ahead < code_.size() ? code_[at_ + ahead]->text : ""; }
  bool at_word() const { return !ended() && code_[at_]->kind == Token::Kind::word; }
  Code since(size_t first) const { return code_.subspan(first, at_ - first); }

  bool take(std::string_view text) {
    if (peek() != text) return false;
    ++at_;
    return true;
  }

  /// All up to one of the `stops`, or up to a bracket that it did not open.
  Code take_until(std::string_view stops) { return since(std::exchange(at_, next_of(code_, at_, stops))); }

  /// Whether there is room to go one level further in.
  bool enter() {
    if (depth_ == Syntax::deepest) {
      syntax_.too_deep = code_[std::exchange(at_, code_.size())];
      return false;
    }
    ++depth_;
    return true;
  }

  void skip_parentheses() {
    if (!take("(")) return;
    take_until("");
    take(")");
  }

  void statement(Place place) {
    if (ended() || !enter()) return;
    const size_t first = at_;
    if (peek() == "{") {
      block();
    } else if (peek() == "for" || peek() == "while" || peek() == "do") {
      loop();
    } else if (peek() == "if" || peek() == "switch") {
      branches();
    } else if (!label() && !idle(place) && !declaration(place)) {
      at_ = first;
      take_until(";");
      if (!take(";") && at_ == first) ++at_;
    }
    --depth_;
  }

  void block() {
    const size_t known = visible_.size();
    const size_t constants = constants_.size();
    take("{");
    while (!ended() && !take("}")) statement(Place::local);
    visible_.resize(known);
    constants_.resize(constants);
  }

  void loop() {
    const size_t first = at_++;
    if (code_[first]->text == "for" && take("(")) {
      statement(Place::clause);
      take_until("");
      take(")");
    } else if (code_[first]->text == "while") {
      skip_parentheses();
    }
    const size_t start = at_;
    statement(Place::clause);
    const Code body = since(start);
    if (code_[first]->text == "do" && take("while")) {
      skip_parentheses();
      take(";");
    }
    if (!body.empty()) syntax_.loops.push_back({since(first), body});
  }

  /// A chain of "else if" counts as one level, however long it is.
  void branches() {
    do {
      ++at_;
      skip_parentheses();
      statement(Place::clause);
      if (!take("else")) return;
    } while (peek() == "if");
    statement(Place::clause);
  }

  /// In GLSL ES 1.00 "case" may be a variable.
  bool label() {
    const size_t first = at_;
    if (!take("case") && !take("default")) return false;
    take_until(":;?");
    if (take(":")) return true;
    at_ = first;
    return false;
  }

  bool idle(Place place) {
    const bool redeclares = peek() == "invariant" && (peek(2) == ";" || peek(2) == ",");
    if (peek() != "precision" && !redeclares && (peek() != ";" || place != Place::global)) return false;
    const size_t first = at_;
    take_until(";");
    take(";");
    syntax_.idle.push_back(since(first));
    return true;
  }

  /// Of an expression in whole numbers and in constants that are such.
  std::optional<int> value_of(Code expression) const {
    std::string text;
    for (const Token* token : expression) {
      if (among(token->text, {"int", "uint"})) continue;
      const auto known = std::find_if(constants_.rbegin(), constants_.rend(),
                                      [&](const auto& constant) { return constant.first == token->text; });
      const std::optional<int> value = known == constants_.rend() ? std::nullopt : known->second;
      if (token->kind == Token::Kind::word && !value) return std::nullopt;
      text += value ? "(" + std::to_string(*value) + ")" : std::string(token->text);
    }
    try {
      return whole_value(text);
    } catch (const Error&) {
      return std::nullopt;
    }
  }

  void note_constant(const Variables& variables) {
    if (!variables.has("const") || !among(variables.type, {"int", "uint"}) || variables.each.empty()) return;
    constants_.emplace_back(variables.each.back().name->text, value_of(variables.each.back().value));
  }

  Word word() {
    Word taken{at_++};
    while (take("[")) {
      const Code length = take_until("");
      const std::optional<int> known = value_of(length);
      taken.lengths.push_back(known ? std::to_string(*known) : one_line(length));
      take("]");
    }
    taken.end = at_;
    return taken;
  }

  std::vector<Word> words() {
    std::vector<Word> taken;
    while (at_word()) {
      if (peek() == "layout" && peek(1) == "(" && !names_layout(taken)) {
        ++at_;
        skip_parentheses();
      } else {
        taken.push_back(word());
      }
    }
    return taken;
  }

  /// In GLSL ES 1.00 it may be a function.
  bool names_layout(const std::vector<Word>& before) const {
    return !before.empty() && !is_qualifier(code_[before.back().at]->text);
  }

  static bool is_qualifier(std::string_view word) {
    return among(word, {"in", "out", "inout", "const", "uniform", "flat", "lowp", "mediump", "highp"});
  }

  std::optional<size_t> structure_named(std::string_view name) const {
    const auto found = std::find_if(visible_.rbegin(), visible_.rend(),
                                    [&](size_t index) { return syntax_.structures[index].name->text == name; });
    return found == visible_.rend() ? std::nullopt : std::optional(*found);
  }

  Declarator declarator(const Word& name, const std::vector<std::string>& type_lengths) {
    Declarator one{code_[name.at], name.lengths, code_[name.end - 1]};
    one.lengths.insert(one.lengths.end(), type_lengths.begin(), type_lengths.end());
    if (take("=")) one.value = take_until(",;");
    return one;
  }

  Variables of_type(Place place, size_t first, const Word& type) const {
    const std::string_view name = code_[type.at]->text;
    return {place, {}, code_.subspan(first, type.at - first), name, structure_named(name)};
  }

  /// `opening` are the words before its brace.
  Variables with_members(Place place, size_t first, const std::vector<Word>& opening) {
    const auto keyword = std::ranges::find(opening, "struct", [&](const Word& word) { return code_[word.at]->text; });
    Structure structure{keyword == opening.end() - 1 ? nullptr : code_[opening.back().at], keyword == opening.end()};
    take("{");
    while (!ended() && peek() != "}") {
      const size_t start = at_;
      const std::vector<Word> taken = words();
      std::optional<Variables> member = variables(Place::member, start, taken);
      if (!member) break;
      structure.members.push_back(std::move(*member));
    }
    take("}");
    const size_t type = structure.block ? opening.back().at : keyword->at;
    const Token* name = structure.name;
    if (name != nullptr && !structure.block) visible_.push_back(syntax_.structures.size());
    syntax_.structures.push_back(std::move(structure));
    return {place,
            {},
            code_.subspan(first, type - first),
            name != nullptr ? name->text : "",
            syntax_.structures.size() - 1};
  }

  /// `opening` has been taken, from `first` on.
  std::optional<Variables> variables(Place place, size_t first, const std::vector<Word>& opening) {
    Variables found;
    std::vector<std::string> type_lengths;
    if (peek() == "{" && !opening.empty() && enter()) {
      found = with_members(place, first, opening);
      --depth_;
      if (at_word()) found.each.push_back(declarator(word(), {}));
    } else if (opening.size() >= 2) {
      found = of_type(place, first, opening.end()[-2]);
      type_lengths = opening.end()[-2].lengths;
      found.each.push_back(declarator(opening.back(), type_lengths));
    } else {
      return std::nullopt;
    }
    for (note_constant(found); take(",") && at_word(); note_constant(found))
      found.each.push_back(declarator(word(), type_lengths));
    if (!take(";")) return std::nullopt;
    found.code = since(first);
    return found;
  }

  void parameter(Function& function) {
    const size_t first = at_;
    const std::vector<Word> taken = words();
    if (taken.empty() || code_[taken.back().at]->text == "void") return;
    const bool named = taken.size() > 1 && !is_qualifier(code_[taken.end()[-2].at]->text);
    const Word& type = taken.end()[named ? -2 : -1];
    Variables& added = function.parameters.emplace_back(of_type(Place::parameter, first, type));
    added.each.push_back(named ? declarator(taken.back(), type.lengths) : Declarator{.lengths = type.lengths});
    added.code = since(first);
  }

  void function(size_t first, const Word& name) {
    Function found{code_[name.at]};
    take("(");
    do {
      parameter(found);
    } while (take(","));
    take(")");
    const size_t start = at_;
    if (!take(";") && peek() == "{") {
      block();
      found.body = since(start);
    }
    found.code = since(first);
    syntax_.functions.push_back(std::move(found));
  }

  bool declaration(Place place) {
    if (peek() == "return" || peek() == "else") return false;
    const size_t first = at_;
    const std::vector<Word> opening = words();
    if (place == Place::global && peek() == "(" && opening.size() >= 2) {
      function(first, opening.back());
    } else if (code_[first]->text == "layout" && opening.size() == 1 && is_qualifier(code_[at_ - 1]->text)) {
      take(";");
      syntax_.idle.push_back(since(first));
    } else if (std::optional<Variables> found = variables(place, first, opening)) {
      syntax_.variables.push_back(std::move(*found));
    } else {
      return false;
    }
    return true;
  }

  Syntax& syntax_;
  Code code_;
  size_t at_ = 0;
  int depth_ = 0;
  std::vector<size_t> visible_;                                             ///< The structs that are in scope,
  std::vector<std::pair<std::string_view, std::optional<int>>> constants_;  ///< and the whole constants.
};

}  // namespace

bool Variables::has(std::string_view qualifier) const {
  return std::ranges::count(qualifiers, qualifier, &Token::text) > 0;
}

std::string_view Variables::storage() const {
  if (has("varying")) return "in";
  for (const std::string_view word : {"uniform", "const", "in", "out", "buffer"}) {
    if (has(word)) return word;
  }
  return {};
}

Syntax::Syntax(std::string source) : text(std::move(source)), tokens(tokenize(text)), code(code_in(tokens)) {
  std::erase_if(code, [](const Token* token) { return token->in_directive; });
  SyntaxReader(*this).read();
}

void for_each_declarator(const Syntax& syntax, const std::function<void(const Variables&, const Declarator&)>& visit) {
  const auto visit_all = [&](const std::vector<Variables>& declarations) {
    for (const Variables& variables : declarations) {
      for (const Declarator& one : variables.each) {
        if (one.name != nullptr) visit(variables, one);
      }
    }
  };
  visit_all(syntax.variables);
  for (const Structure& structure : syntax.structures) visit_all(structure.members);
  for (const Function& function : syntax.functions) visit_all(function.parameters);
}

}  // namespace cellsmith
