#include "glsl/standalone/used_declarations.hpp"

#include <algorithm>
#include <map>

namespace cellsmith {
namespace {

/// Tells a function's overloads apart by the structs that they take, so that a search in three dimensions does not
/// bring its namesake in two along. It knows no other types, and in doubt any call may mean any of them.
class Overloads {
 public:
  explicit Overloads(std::span<const Declaration> declarations);

  /// Whether the name at a position in the code of one declaration could stand for `named`.
  bool may_mean(Code caller, size_t at, const Declaration& named) const;

 private:
  /// The struct that all the variables of this name in `code` are, or nothing.
  std::string_view struct_of(std::string_view variable, Code code) const;

  std::set<std::string_view> structs_;
};

Overloads::Overloads(std::span<const Declaration> declarations) {
  for (const Declaration& declaration : declarations) {
    if (declaration.tokens.front().text != "struct") continue;
    if (const std::vector<const Token*> code = declaration.code(); code.size() > 1) structs_.insert(code[1]->text);
  }
}

std::string_view Overloads::struct_of(std::string_view variable, Code code) const {
  std::set<std::string_view> types;
  for (size_t i = 1; i < code.size(); ++i) {
    const Token& before = *code[i - 1];
    if (code[i]->text == variable && before.kind == Token::Kind::word && before.text != "return")
      types.insert(before.text);
  }
  return types.size() == 1 && structs_.contains(*types.begin()) ? *types.begin() : std::string_view();
}

bool Overloads::may_mean(Code caller, size_t at, const Declaration& named) const {
  if (named.kind != Declaration::Kind::function || at + 1 == caller.size() || caller[at + 1]->text != "(") return true;
  const std::vector<const Token*> callee = named.code();
  const std::vector<Code> parameters = arguments_in(callee);
  const std::vector<Code> arguments = arguments_in(caller.subspan(at));
  for (size_t i = 0; i < std::min(arguments.size(), parameters.size()); ++i) {
    const std::string_view type = arguments[i].size() == 1 ? struct_of(arguments[i].front()->text, caller) : "";
    const auto another = [&](const Token* word) { return word->text != type && structs_.contains(word->text); };
    if (!type.empty() && !parameters[i].empty() &&
        std::ranges::any_of(parameters[i].first(parameters[i].size() - 1), another))
      return false;
  }
  return true;
}

/// Of a function's own name in its code. For any other declaration, the end.
size_t position_of_name(const Declaration& declaration, const std::vector<const Token*>& code) {
  if (declaration.kind != Declaration::Kind::function || declaration.names.empty()) return code.size();
  return std::ranges::find(code, declaration.names.front(), &Token::text) - code.begin();
}

}  // namespace

std::set<const Declaration*> used_declarations(std::span<const Token> client, std::span<const Declaration> declarations,
                                               const std::function<bool(const Declaration&)>& stays) {
  std::multimap<std::string_view, const Declaration*> by_name;
  std::set<const Declaration*> reached;
  const std::vector<Declaration> clients = declarations_in(client);
  std::vector<const Declaration*> unread;
  unread.reserve(clients.size());
  for (const Declaration& declaration : clients) unread.push_back(&declaration);
  const auto reach = [&](const Declaration& declaration) {
    if (reached.insert(&declaration).second) unread.push_back(&declaration);
  };
  for (const Declaration& declaration : declarations) {
    for (const std::string_view name : declaration.names) by_name.emplace(name, &declaration);
    if (stays(declaration)) reach(declaration);
  }
  const Overloads overloads(declarations);
  while (!unread.empty()) {
    const std::vector<const Token*> code = unread.back()->code();
    const size_t own_name = position_of_name(*unread.back(), code);
    unread.pop_back();
    for (size_t at = 0; at < code.size(); ++at) {
      if (at == own_name || (at > 0 && code[at - 1]->text == ".")) continue;
      const auto [first, last] = by_name.equal_range(code[at]->text);
      for (auto named = first; named != last; ++named) {
        if (!reached.contains(named->second) && overloads.may_mean(code, at, *named->second)) reach(*named->second);
      }
    }
  }
  return reached;
}

}  // namespace cellsmith
