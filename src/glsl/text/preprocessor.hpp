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
  bool holds(std::string_view name, std::span<const Token> rest);

  Macros macros_;
  std::vector<Condition> open_;
  int version_;
};

}  // namespace cellsmith
