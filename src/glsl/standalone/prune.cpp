#include "glsl/standalone/prune.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>
#include <utility>

#include "base/words.hpp"
#include "glsl/standalone/used_declarations.hpp"
#include "glsl/text/lines.hpp"
#include "glsl/text/spelling.hpp"

namespace cellsmith {
namespace {

/// Tags mean nothing outside Cellsmith. Only choices stay, as a key to their numbers.
std::string without_tags(std::string_view comments) {
  constexpr std::string_view choice = "// @choice ";
  std::string result;
  int choices = 0;
  for (const std::string_view line : split_lines(comments)) {
    const std::string_view prose = trim(line).starts_with("//") ? trim(line.substr(0, line.find(" @"))) : line;
    if (line.starts_with(choice)) {
      const std::string_view rest = line.substr(choice.size());
      const std::string_view name = rest.substr(0, rest.find(' '));
      result += fmt::format("//   {} ({}){}\n", choices++, name, rest.substr(name.size()));
    } else if (prose != "//" || trim(line) == "//") {
      result.append(prose).append("\n");
    }
  }
  return result;
}

/// Cuts declarations out of a text, each with the comments that touch it.
class Cutter {
 public:
  explicit Cutter(const Listing& lines) : lines_(lines), text_(text_of(lines)), tokens_(tokenize(text_)) {}

  std::vector<Passage> cut(std::string_view client) {
    const std::vector<Declaration> declarations = declarations_in(tokens_);
    // What has no name, such as a condition, acts by being there.
    const auto nameless = [](const Declaration& declaration) { return declaration.names.empty(); };
    const std::set<const Declaration*> used = used_declarations(tokenize(client), declarations, nameless);
    std::vector<Passage> passages;
    bool parted = false;
    for (const Declaration& declaration : declarations) {
      const Token& first = declaration.tokens.front();
      const Token* top = first_comment(&first);
      parted = parted || !follows_text(top->line);
      if (!used.contains(&declaration)) continue;
      if (const std::string& file = line_at(first.line).file; passages.empty() || passages.back().file != file) {
        passages.push_back({file, fmt::format("\n{}\n{}", section_rule(file), heading_of(file))});
        parted = true;
      }
      std::string& text = passages.back().text;
      if (std::exchange(parted, false)) text += "\n";
      text += without_tags({top->text.data(), first.text.data()});
      for (const Token& token : declaration.tokens) text += token.text;
      text += remark_after(&declaration.tokens.back()) + "\n";
    }
    for (Passage& passage : passages) passage.text = ascii_only(passage.text);
    return passages;
  }

 private:
  const SourceLine& line_at(int number) const { return lines_[number - 1]; }

  /// Whether a line has one with text directly above it in its own file.
  bool follows_text(int number) const {
    if (number == 1) return false;
    const SourceLine& above = line_at(number - 1);
    return above.file == line_at(number).file && above.number + 1 == line_at(number).number &&
           !trim(above.text).empty();
  }

  /// The first of the comments that stand on lines of their own directly above a token, or else that token.
  const Token* first_comment(const Token* top) const {
    for (const Token* token = top; token != tokens_.data() && !token[-1].is_code(); --token) {
      if (token[-1].kind != Token::Kind::comment) continue;
      const Token& comment = token[-1];
      const int next_line = comment.line + static_cast<int>(std::ranges::count(comment.text, '\n')) + 1;
      const bool alone = trim(line_at(comment.line).text).starts_with(comment.text.substr(0, 2));
      if (!alone || next_line != top->line || !follows_text(top->line)) break;
      top = &comment;
    }
    return top;
  }

  /// The comment beside a token, with the space before it.
  std::string remark_after(const Token* last) const {
    const Token* end = tokens_.data() + tokens_.size();
    const Token* next =
        std::find_if(last + 1, end, [](const Token& token) { return token.kind != Token::Kind::space; });
    if (next == end || next->line != last->line || !next->text.starts_with("//")) return "";
    const std::string remark(trim(without_tags(next->text)));
    return remark.empty() ? "" : "  " + remark;
  }

  /// The comment that opens a file, unless it belongs to the first declaration. Each file's is given once.
  std::string heading_of(std::string_view file) {
    if (!headed_.insert(file).second) return "";
    std::string heading;
    int number = 1;
    for (auto line = std::ranges::find(lines_, file, &SourceLine::file); line != lines_.end(); ++line, ++number) {
      if (line->file != file || line->number != number || trim(line->text).empty()) break;
      if (!line->text.starts_with("//")) return "";
      heading.append(line->text).append("\n");
    }
    return without_tags(heading);
  }

  const Listing& lines_;
  std::string text_;
  std::vector<Token> tokens_;
  std::set<std::string_view> headed_;
};

/// Goes through a text, and keeps parts of it, with no two empty lines in a row.
class Excerpter {
 public:
  void skip(std::string_view part) { line_ += std::ranges::count(part, '\n'); }

  void keep(std::string_view part) {
    for (const char letter : part) {
      if (letter != '\n' || !kept_.text.ends_with("\n\n")) add(letter);
      if (letter == '\n') ++line_;
    }
  }

  Excerpt finish() const { return {ascii_only(kept_.text), kept_.lines}; }

 private:
  /// A line that is joined from two counts as the one that its first word is from.
  void add(char letter) {
    kept_.text += letter;
    if (letter == ' ' || letter == '\t') return;
    if (!begun_) kept_.lines.push_back(line_);
    begun_ = letter != '\n';
  }

  Excerpt kept_;
  size_t line_ = 0;
  bool begun_ = false;
};

}  // namespace

std::vector<Passage> used_parts(const Listing& library, std::string_view client) { return Cutter(library).cut(client); }

Excerpt without_unused_functions(std::string_view text, std::string_view client) {
  const std::vector<Token> tokens = tokenize(text);
  const std::vector<Declaration> declarations = declarations_in(tokens);
  std::set<std::string_view> macros;
  for (const Declaration& declaration : declarations) {
    if (declaration.kind == Declaration::Kind::directive)
      macros.insert(declaration.names.begin(), declaration.names.end());
  }
  // A macro may spell a name that is nowhere in the text, or declare things ahead of the function that it seems to
  // open.
  const bool pastes = text.find("##") != std::string_view::npos;
  const std::set<const Declaration*> used =
      used_declarations(tokenize(client), declarations, [&](const Declaration& declaration) {
        return pastes || declaration.kind != Declaration::Kind::function ||
               macros.contains(declaration.tokens[0].text) ||
               std::ranges::any_of(declaration.tokens, &Token::in_directive);
      });
  Excerpter result;
  const char* from = text.data();
  for (const Declaration& declaration : declarations) {
    if (used.contains(&declaration)) continue;
    const char* start = declaration.tokens.front().text.data();
    result.keep({from, start});
    from = std::to_address(declaration.tokens.back().text.end());
    result.skip({start, from});
  }
  result.keep({from, std::to_address(text.end())});
  return result.finish();
}

}  // namespace cellsmith
