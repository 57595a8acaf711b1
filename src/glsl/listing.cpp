#include "glsl/listing.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "base/fail.hpp"
#include "base/words.hpp"
#include "cellsmith/document/limits.hpp"
#include "glsl/lines.hpp"
#include "glsl/tokens.hpp"

namespace cellsmith {
namespace {

/// What follows the word on each line that is an `#include`, and not one within a comment.
std::map<int, std::string_view> include_lines(std::string_view text) {
  std::map<int, std::string_view> found;
  const std::vector<Token> tokens = tokenize(text);
  const Token* previous = nullptr;
  for (const Token& token : tokens) {
    if (token.text == "include" && previous != nullptr && previous->text == "#") {
      const std::string_view rest = text.substr(token.text.data() + token.text.size() - text.data());
      found[token.line] = trim(rest.substr(0, rest.find('\n')));
    }
    if (token.is_code()) previous = &token;
  }
  return found;
}

class Gatherer {
 public:
  explicit Gatherer(const IncludeRules& rules) : rules_(rules) {}

  void add(const ShaderFile& file) {
    seen_.insert(file.path);
    const std::map<int, std::string_view> includes = include_lines(file.text);
    open_.push_back({file.path});
    for (const std::string_view line : split_lines(file.text)) {
      const int number = ++open_.back().number;
      bytes_ += line.size() + 1;
      if (++lines_ > limits::shader_lines || bytes_ > limits::shader_bytes) {
        refuse(fmt::format("with its includes, the shader is past the limit of {} lines or {} KiB",
                           limits::shader_lines, limits::shader_bytes / 1024));
      }
      if (const auto include = includes.find(number); include != includes.end()) {
        follow(include->second);
      } else {
        listing_.push_back({file.path, number, std::string(line)});
      }
    }
    open_.pop_back();
  }

  Listing take() { return std::move(listing_); }

 private:
  void follow(std::string_view argument) {
    const bool angled = rules_.users && argument.starts_with('<');
    const size_t close = argument.find(angled ? '>' : '"', 1);
    if (close == std::string_view::npos || !(angled || argument.starts_with('"'))) refuse("expected #include \"file\"");
    if (open_.size() > limits::include_depth)
      refuse(fmt::format("includes nest deeper than the limit of {}", limits::include_depth));
    ShaderFile file;
    try {
      file = rules_.find(open_.back().file, argument.substr(1, close - 1));
    } catch (const Error& error) {
      refuse(error.what());
    }
    if (rules_.users && std::ranges::count(open_, file.path, &SourceLine::file) > 0)
      refuse(fmt::format("the includes run in a circle, back to {}", file.path));
    if (!seen_.contains(file.path)) add(file);
  }

  [[noreturn]] void refuse(const std::string& fault) const {
    std::string message = fmt::format("{}: {}", open_.back().place(), fault);
    // The library's chains start in composed text, which nobody can open.
    for (auto outer = open_.rbegin() + 1; rules_.users && outer != open_.rend(); ++outer)
      message += "\n    included from " + outer->place();
    throw Error(message);
  }

  const IncludeRules& rules_;
  Listing listing_;
  std::vector<SourceLine> open_;  ///< The line being read in each file, from the root inwards.
  std::set<std::string> seen_;
  size_t lines_ = 0;
  size_t bytes_ = 0;
};

}  // namespace

Listing gather(const ShaderFile& root, const IncludeRules& rules) {
  Gatherer gatherer(rules);
  gatherer.add(root);
  return gatherer.take();
}

std::string text_of(const Listing& listing) {
  std::string text;
  for (const SourceLine& line : listing) text.append(line.text).append("\n");
  return text;
}

}  // namespace cellsmith
