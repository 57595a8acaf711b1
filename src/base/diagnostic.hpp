#pragma once

#include <string>
#include <vector>

#include "cellsmith/base/error.hpp"

namespace cellsmith {

/// An error or a warning about a shader, with its place.
struct Diagnostic {
  struct Include {
    std::string file;
    int line = 0;
    bool operator==(const Include&) const = default;
  };

  std::string file;  ///< Empty where no file is to blame, or `text` names it.
  int line = 0;      ///< Counted from 1, or 0 for the file as a whole.
  std::string text;
  std::string quoted;                  ///< The line as it was written, or empty.
  std::vector<Include> included_from;  ///< From the innermost outwards.

  /// "file:line: text", with the rest on lines below.
  std::string message() const;

  bool operator==(const Diagnostic&) const = default;
};

/// An Error whose causes can be looked at one by one.
class ShaderError : public Error {
 public:
  explicit ShaderError(Diagnostic diagnostic);

  /// `heading` is the first line of `what()`.
  ShaderError(const std::string& heading, std::vector<Diagnostic> diagnostics);

  const std::vector<Diagnostic>& diagnostics() const { return diagnostics_; }

 private:
  std::vector<Diagnostic> diagnostics_;
};

/// At least one. An error that is not a ShaderError gives its words, with no place.
std::vector<Diagnostic> diagnostics_of(const std::exception& error);

}  // namespace cellsmith
