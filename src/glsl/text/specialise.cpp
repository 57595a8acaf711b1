#include "glsl/text/specialise.hpp"

#include <utility>

#include "base/words.hpp"
#include "glsl/text/code_runs.hpp"
#include "glsl/text/fixed_values.hpp"

namespace cellsmith {
namespace {

/// Just past the statement that begins at `at`.
size_t statement_end(Code code, size_t at) {
  if (at >= code.size()) return code.size();
  const std::string_view first = code[at]->text;
  if (first == "{") return closing_of(code, at) + 1;
  if (!among(first, {"if", "for", "while", "switch"}))
    return next_of(code, first == "do" ? statement_end(code, at + 1) : at, ";") + 1;
  const size_t end = statement_end(code, closing_of(code, at + 1) + 1);
  return first == "if" && end < code.size() && code[end]->text == "else" ? statement_end(code, end + 1) : end;
}

/// Where the condition before the "?" at `mark` begins.
size_t condition_start(Code code, size_t mark) {
  size_t at = mark;
  for (int depth = 0; at > 0; --at) {
    const std::string_view text = code[at - 1]->text;
    const bool parts = among(text, {";", "}", ",", "?", ":", "return", "else", "do"}) || assigns_at(code, at - 1);
    if ((depth == 0 && parts) || (depth -= bracket_step(text)) < 0) break;
  }
  return at;
}

bool holds_call(Code code) {
  for (size_t at = 0; at < code.size(); ++at) {
    if (calls_at(code, at)) return true;
  }
  return false;
}

bool spans_directive(Code code) {
  return !code.empty() && std::any_of(code.front(), code.back(), [](const Token& token) { return token.in_directive; });
}

/// One round of it. What goes may fix more values, for the next.
class Specialiser {
 public:
  explicit Specialiser(const std::string& text) : syntax_(text), fixed_(syntax_) {
    for (const Token& token : tokens_) kept_.push_back(token.text);
  }

  /// Nothing if there is nothing to leave out.
  std::optional<std::string> shorten() {
    if (syntax_.too_deep != nullptr) return std::nullopt;
    reach("main");
    for (std::string_view before; const Token* token : code_in(tokens_)) {
      if (token->in_directive && before != "define") reach(token->text);
      before = token->text;
    }
    for (const Variables& variables : syntax_.variables) {
      if (variables.place == Variables::Place::global) read(variables.code);
    }
    for (const Function& function : syntax_.functions) {
      if (!reached_.contains(function.name->text)) drop(function.code);
    }
    return dropped_ ? std::optional(text()) : std::nullopt;
  }

 private:
  std::string_view& kept(const Token* token) { return kept_[token - tokens_.data()]; }

  void drop(Code code) {
    for (const Token* token : code) kept(token) = "";
    dropped_ = dropped_ || !code.empty();
  }

  /// Overloads stay or go together.
  void reach(std::string_view name) {
    if (!reached_.insert(name).second) return;
    for (const Function& function : syntax_.functions) {
      if (function.name->text == name) read(function.body);
    }
  }

  void read(Code code) {
    for (size_t at = 0; at < code.size(); ++at) {
      if (kept(code[at]) == "if") settle_branch(code, at);
      if (kept(code[at]) == "?") settle_choice(code, at);
    }
    for (const Token* token : code) {
      if (token->kind == Token::Kind::word) reach(kept(token));
    }
  }

  void settle_branch(Code code, size_t at) {
    const size_t taken = closing_of(code, at + 1) + 1;
    const std::optional<int> holds = fixed_.value_of(run_between(code, at + 2, taken - 1));
    if (!holds) return;
    const size_t otherwise = statement_end(code, taken);
    size_t end = statement_end(code, at);
    if (end >= code.size() || spans_directive(run_between(code, at, end))) return;
    if (*holds == 0) {
      drop(run_between(code, at, std::min(otherwise + 1, end)));
      if (otherwise == end) kept(code[at]) = ";";
      return;
    }
    if (code[taken]->text == "return" && among(code[at - 1]->text, {"{", "}", ";"})) {
      const size_t block_end = next_of(code, end, "");
      const Code rest = run_between(code, at, block_end + 1);
      const auto is_label = [](const Token* token) { return among(token->text, {"case", "default"}); };
      if (!spans_directive(rest) && std::ranges::none_of(rest, is_label)) end = block_end;
    }
    drop(run_between(code, at, taken));
    drop(run_between(code, otherwise, end));
  }

  void settle_choice(Code code, size_t mark) {
    const size_t start = condition_start(code, mark);
    const std::optional<int> holds = fixed_.value_of(run_between(code, start, mark));
    if (!holds) return;
    const size_t colon = expression_end(code, mark + 1);
    const size_t end = expression_end(code, colon + 1);
    const Code other = *holds != 0 ? run_between(code, colon, end) : run_between(code, mark, colon + 1);
    if (!spells(code, colon, ":") || !holds_call(other) || spans_directive(run_between(code, start, end))) return;
    drop(run_between(code, start, mark + 1));
    drop(other);
  }

  /// Comments go too, but for their line feeds.
  std::string text() const {
    std::string text;
    for (size_t at = 0; at < tokens_.size(); ++at) {
      if (tokens_[at].kind != Token::Kind::comment || tokens_[at].in_directive) {
        text += kept_[at].empty() ? " " : kept_[at];
      } else {
        text.append(" ").append(std::ranges::count(kept_[at], '\n'), '\n');
      }
    }
    return text;
  }

  Syntax syntax_;
  const std::vector<Token>& tokens_ = syntax_.tokens;
  FixedValues fixed_;
  std::vector<std::string_view> kept_;  ///< What stands for each token.
  std::set<std::string_view> reached_;
  bool dropped_ = false;
};

}  // namespace

std::string specialised(std::string text) {
  while (std::optional<std::string> shorter = Specialiser(text).shorten()) text = std::move(*shorter);
  return text;
}

}  // namespace cellsmith
