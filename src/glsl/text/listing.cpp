#include "glsl/text/listing.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include "base/fail.hpp"
#include "base/words.hpp"
#include "cellsmith/document/limits.hpp"
#include "glsl/text/lines.hpp"
#include "glsl/text/preprocessor.hpp"

namespace cellsmith {
namespace {

/// What follows the word, if these are the tokens of an `#include`.
std::optional<std::string_view> include_argument(std::span<const Token> tokens) {
  if (!tokens.front().in_directive) return std::nullopt;
  const std::vector<const Token*> code = code_in(tokens);
  if (code.size() < 2 || code[1]->text != "include") return std::nullopt;
  return trim({code[1]->text.end(), tokens.back().text.end()});
}

/// The start of a text, as far as an empty line that no include and no block comment comes after. Includes mostly open
/// a file, and tokenizing all of each would be most of the time that a program's text takes to make.
std::string_view part_with_includes(std::string_view text) {
  // Nothing found is npos, which this turns to 0.
  const size_t last = std::max(text.rfind("include") + 1, text.rfind("*/") + 1);
  return last == 0 ? "" : text.substr(0, std::min(text.find("\n\n", last), text.size()) + 1);
}

class Gatherer {
 public:
  explicit Gatherer(const IncludeRules& rules) : rules_(rules), preprocessor_(rules.preprocessor) {}

  void add(const ShaderFile& file) {
    seen_.insert(file.path);
    open_.push_back({file.path, 1});
    const std::vector<std::string_view> written = split_lines(file.text);
    lines_ += written.size();
    bytes_ += file.text.size();
    if (lines_ > limits::shader_lines || bytes_ > limits::shader_bytes) {
      refuse(fmt::format("with its includes, the shader is past the limit of {} lines or {} KiB", limits::shader_lines,
                         limits::shader_bytes / 1024));
    }
    const size_t conditions = preprocessor_ == nullptr ? 0 : preprocessor_->open_conditions();
    const std::string text = preprocessor_ == nullptr ? std::string(file.text) : preprocessor_->spliced(file.text);
    const std::string_view searched = preprocessor_ == nullptr ? part_with_includes(text) : text;
    const std::vector<Token> tokens = tokenize(searched);
    std::string code;  // From the first line that is not listed yet.
    for (auto start = tokens.begin(), end = start; start != tokens.end(); start = end) {
      end = std::ranges::find(start, tokens.end(), !start->in_directive, &Token::in_directive);
      const std::optional<std::string_view> include = include_argument({start, end});
      if (!include || (preprocessor_ != nullptr && !preprocessor_->live())) {
        pass({start, end}, code);
        continue;
      }
      list(std::exchange(code, ""), written, start->line - 1);
      follow(*include);
      // The line's own end goes with it.
      open_.back().number = 1 + (end == tokens.end() ? tokens.back().line : (end++)->line);
    }
    list(code.append(text, searched.size()), written, static_cast<int>(written.size()));
    if (preprocessor_ != nullptr && preprocessor_->open_conditions() > conditions) {
      --open_.back().number;
      refuse("the file ends within an #if");
    }
    open_.pop_back();
  }

  Listing take() { return std::move(listing_); }

 private:
  /// Adds a directive, or the text between two, to `code`.
  void pass(std::span<const Token> tokens, std::string& code) {
    const std::string_view text(tokens.front().text.begin(), tokens.back().text.end());
    try {
      if (preprocessor_ == nullptr) {
        code += text;
      } else if (tokens.front().in_directive) {
        const std::optional<std::string> replacement =
            rules_.read_directive && preprocessor_->live()
                ? rules_.read_directive({open_.back().file, tokens.front().line, std::string(text)})
                : std::nullopt;
        if (replacement) {
          preprocessor_->text(tokenize(*replacement), code);
        } else {
          preprocessor_->directive(tokens);
        }
        code.append(std::ranges::count(text, '\n'), '\n');
      } else {
        preprocessor_->text(tokens, code);
      }
    } catch (const Error& error) {
      open_.back().number += static_cast<int>(std::ranges::count(code, '\n'));
      refuse(error.what());
    }
  }

  /// Lists the lines of `code`, which run up to the file's line `last`.
  void list(const std::string& code, std::span<const std::string_view> written, int last) {
    std::vector<std::string_view> lines = split_lines(code);
    SourceLine& at = open_.back();
    lines.resize(std::max(last + 1 - at.number, 0));
    for (const std::string_view line : lines) {
      listing_.push_back({at.file, at.number, std::string(line)});
      if (preprocessor_ != nullptr) listing_.back().written = written[at.number - 1];
      ++at.number;
    }
  }

  void follow(std::string_view argument) {
    const bool other = preprocessor_ != nullptr && (argument.starts_with('<') || argument.starts_with('\''));
    const size_t close = other || argument.starts_with('"')
                             ? argument.find(argument.front() == '<' ? '>' : argument.front(), 1)
                             : std::string_view::npos;
    if (close == std::string_view::npos) refuse("expected #include \"file\"");
    if (open_.size() > limits::include_depth)
      refuse(fmt::format("includes nest deeper than the limit of {}", limits::include_depth));
    ShaderFile file;
    try {
      file = rules_.find(open_.back().file, argument.substr(1, close - 1));
    } catch (const Error& error) {
      refuse(error.what());
    }
    if (preprocessor_ != nullptr && std::ranges::count(open_, file.path, &SourceLine::file) > 0)
      refuse(fmt::format("the includes run in a circle, back to {}", file.path));
    if (!seen_.contains(file.path)) add(file);
  }

  [[noreturn]] void refuse(const std::string& fault) const {
    Diagnostic diagnostic{open_.back().file, open_.back().number, fault};
    // The library's chains start in composed text, which nobody can open.
    for (auto outer = open_.rbegin() + 1; preprocessor_ != nullptr && outer != open_.rend(); ++outer)
      diagnostic.included_from.push_back({outer->file, outer->number});
    throw ShaderError(std::move(diagnostic));
  }

  const IncludeRules& rules_;
  Preprocessor* preprocessor_;
  Listing listing_;
  std::vector<SourceLine> open_;  ///< The first line not yet listed in each file, from the root inwards.
  std::set<std::string> seen_;
  size_t lines_ = 0;
  size_t bytes_ = 0;
};

}  // namespace

Diagnostic SourceLine::diagnostic(std::string words) const {
  constexpr size_t longest_quoted = 160;
  return {file, number, std::move(words),
          std::string(trim(written.empty() ? text : written).substr(0, longest_quoted))};
}

Listing gather(const ShaderFile& root, const IncludeRules& rules) { return gather_all({&root, 1}, rules); }

Listing gather_all(std::span<const ShaderFile> roots, const IncludeRules& rules) {
  Gatherer gatherer(rules);
  for (const ShaderFile& root : roots) gatherer.add(root);
  return gatherer.take();
}

std::string text_of(const Listing& listing) {
  std::string text;
  for (const SourceLine& line : listing) text.append(line.text).append("\n");
  return text;
}

}  // namespace cellsmith
