#pragma once

#include "glsl/text/macros.hpp"

namespace cellsmith {

/// Runs the macros and conditions of a user's shader, so that what is read from it afterwards is what a compiler would
/// see. Comments stay, and every line keeps its place. Includes are the caller's. Each call may throw Error.
class Preprocessor {
 public:
  /// `root` is the text of the shader's own file, which tells its version of GLSL.
  explicit Preprocessor(std::string_view root);

  int version() const { return version_; }

  /// A file's text with the lines that end in a backslash joined to the next, if its version of GLSL does that.
  /// Empty lines follow in their stead.
  std::string spliced(std::string_view text) const;

  /// `definition` is what would follow "#define".
  void define(std::string_view definition) { macros_.define(tokenize(definition)); }

  /// Every name that a condition has held so far, whether or not that was reached.
  const Names& tested() const { return tested_; }

  /// Whether the text here counts, under the conditions so far.
  bool live() const { return open_.empty() || open_.back().live; }

  bool defines(std::string_view macro) const { return macros_.defines(macro); }
  size_t open_conditions() const { return open_.size(); }

  /// Takes a line's tokens, from its "#" on.
  void directive(std::span<const Token> tokens);

  /// Takes the tokens between two directives. See `Macros::expand`.
  void text(std::span<const Token> tokens, std::string& out);

 private:
  struct Condition {
    bool live;
    bool settled;  ///< Whether no later branch can be live.
  };

  void branch(std::string_view name, std::span<const Token> rest);
  void set_line(std::span<const Token> rest);
  bool holds(std::string_view name, std::span<const Token> rest);

  Macros macros_;
  std::vector<Condition> open_;
  Names tested_;
  int version_;
  bool splices_ = false;
};

/// Whether a version is one of GLSL ES.
constexpr bool is_glsl_es(int version) { return version == 100 || (version >= 300 && version < 330); }

}  // namespace cellsmith
