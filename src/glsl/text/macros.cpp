#include "glsl/text/macros.hpp"

#include <algorithm>
#include <utility>

#include "base/fail.hpp"
#include "cellsmith/document/limits.hpp"

namespace cellsmith {
namespace {

using Kind = Token::Kind;

constexpr int deepest_argument = 64;
constexpr std::string_view paste = "##";

bool is_blank(Kind kind) { return kind == Kind::space || kind == Kind::comment; }

}  // namespace

void Macros::define(std::span<const Token> tokens) {
  auto at = std::ranges::find_if(tokens, &Token::is_code);
  if (at == tokens.end() || at->kind != Kind::word) fail("expected a name after #define");
  Macro& macro = macros_[std::string(at->text)] = {};
  if (++at != tokens.end() && at->text == "(") {
    std::vector<std::string>& parameters = macro.parameters.emplace();
    for (; at != tokens.end() && at->text != ")"; ++at) {
      if (at->kind == Kind::word) parameters.emplace_back(at->text);
    }
    if (at++ == tokens.end()) fail("the macro's parameters have no closing bracket");
  }
  for (; at != tokens.end(); ++at) {
    if (at->text == "#") {
      // The two signs and the spaces round them become one piece.
      while (!macro.body.empty() && (macro.body.back().kind == Kind::space || macro.body.back().text == paste))
        macro.body.pop_back();
      macro.body.push_back({Kind::symbol, std::string(paste)});
    } else if (at->is_code()) {
      macro.body.push_back({at->kind, std::string(at->text)});
    } else if (!macro.body.empty() && macro.body.back().kind != Kind::space && macro.body.back().text != paste) {
      macro.body.push_back({Kind::space, " "});
    }
  }
}

void Macros::expand(std::span<const Token> tokens, std::string& out) {
  Pieces pending;
  for (const Token& token : tokens)
    pending.push_back({.kind = token.kind, .text = std::string(token.text), .line = token.line});
  std::ranges::reverse(pending);
  while (const std::optional<Piece> piece = next(pending, 0)) out += piece->text;
}

std::optional<Macros::Piece> Macros::next(Pieces& pending, int depth) {
  while (!pending.empty()) {
    Piece piece = std::move(pending.back());
    pending.pop_back();
    if (piece.line > 0) line_ = piece.line;
    if (piece.text == "__LINE__" && !piece.closes) return Piece{Kind::number, std::to_string(line_ + line_shift_)};
    const auto found = piece.kind == Kind::word && !piece.spent ? macros_.find(piece.text) : macros_.end();
    if (found == macros_.end()) return piece;
    Macro& macro = found->second;
    if (piece.closes) {
      macro.open = false;
      continue;
    }
    piece.spent = macro.open;
    Pieces line_ends;
    const std::optional<std::vector<Pieces>> arguments =
        macro.parameters && !piece.spent ? take_arguments(pending, piece.text, line_ends) : std::vector<Pieces>();
    if (piece.spent || !arguments) return piece;

    const Pieces body = substituted(macro, *arguments, depth);
    macro.open = true;
    pending.insert(pending.end(), line_ends.begin(), line_ends.end());
    pending.push_back({.kind = Kind::word, .text = piece.text, .closes = true});
    pending.insert(pending.end(), body.rbegin(), body.rend());
  }
  return std::nullopt;
}

/// Nothing, with nothing taken, if no bracket comes next.
std::optional<std::vector<Macros::Pieces>> Macros::take_arguments(Pieces& pending, const std::string& name,
                                                                  Pieces& line_ends) {
  const auto opening = std::find_if(pending.rbegin(), pending.rend(),
                                    [](const Piece& piece) { return !piece.closes && !is_blank(piece.kind); });
  if (opening == pending.rend() || opening->text != "(") return std::nullopt;
  std::vector<Pieces> arguments;
  for (int depth = 0; depth > 0 || arguments.empty(); pending.pop_back()) {
    if (pending.empty()) fail("the use of {} has no closing bracket", name);
    Piece& piece = pending.back();
    depth += parenthesis_step(piece.text);
    if (is_blank(piece.kind))
      line_ends.push_back({Kind::space, std::string(std::ranges::count(piece.text, '\n'), '\n')});
    if (piece.closes) {
      macros_.at(piece.text).open = false;
    } else if (depth == 1 && (piece.text == "(" || piece.text == ",")) {
      arguments.emplace_back();
    } else if (depth > 0) {
      arguments.back().push_back(is_blank(piece.kind) ? Piece{Kind::space, " "} : std::move(piece));
    }
  }
  for (Pieces& argument : arguments) {
    while (!argument.empty() && argument.back().kind == Kind::space) argument.pop_back();
    argument.erase(argument.begin(), std::ranges::find_if_not(argument, is_blank, &Piece::kind));
  }
  const size_t wanted = macros_.at(name).parameters.value_or(std::vector<std::string>()).size();
  if (arguments.size() != std::max<size_t>(wanted, 1))
    fail("{} takes {} argument{}, and is given {}", name, wanted, wanted == 1 ? "" : "s", arguments.size());
  return arguments;
}

/// With `pasted`, the first of them and the last of `result` become one.
void Macros::append(Pieces& result, const Pieces& pieces, bool pasted) {
  for (const Piece& piece : pieces) {
    if ((bytes_made_ += piece.text.size()) > limits::file_bytes)
      fail("the macros expand past the limit of {} KiB", limits::file_bytes / 1024);
    if (std::exchange(pasted, false) && result.back().kind != Kind::space) {
      result.back().text += piece.text;
      result.back().spent = false;
    } else {
      result.push_back(piece);
    }
  }
}

/// The whole and each argument stand between spaces, so that a minus at either end cannot join one outside.
Macros::Pieces Macros::substituted(const Macro& macro, const std::vector<Pieces>& arguments, int depth) {
  const std::vector<std::string> parameters = macro.parameters.value_or(std::vector<std::string>());
  const Pieces space{{Kind::space, " "}};
  const auto pastes = [&](size_t at) { return at < macro.body.size() && macro.body[at].text == paste; };
  Pieces result = space;
  for (size_t at = 0; at < macro.body.size(); ++at) {
    if (pastes(at)) continue;
    const bool follows = at > 0 && pastes(at - 1);
    const auto parameter = std::ranges::find(parameters, macro.body[at].text);
    if (parameter == parameters.end()) {
      append(result, {macro.body[at]}, follows);
      continue;
    }
    const Pieces& argument = arguments[parameter - parameters.begin()];
    if (!follows) append(result, space, false);
    append(result, follows || pastes(at + 1) ? argument : expanded(argument, depth + 1), follows);
    if (!pastes(at + 1)) append(result, space, false);
  }
  append(result, space, false);
  return result;
}

Macros::Pieces Macros::expanded(const Pieces& argument, int depth) {
  if (depth > deepest_argument) fail("macros nest deeper than the limit of {}", deepest_argument);
  Pieces pending(argument.rbegin(), argument.rend());
  Pieces result;
  while (std::optional<Piece> piece = next(pending, depth)) result.push_back(std::move(*piece));
  return result;
}

}  // namespace cellsmith
