#pragma once

#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/diagnostic.hpp"

namespace cellsmith {

struct SourceLine {
  std::string file;
  int number = 0;
  std::string text;
  std::string written;  ///< For a line of the user's, whose text has been through the preprocessor.

  /// Words about this line, which they quote.
  Diagnostic diagnostic(std::string words) const;
};

/// A shader's lines with its includes put in, each knowing where it came from.
using Listing = std::vector<SourceLine>;

struct ShaderFile {
  std::string path;
  std::string_view text;
};

class Preprocessor;

/// The file that `#include "named"` means in the file `from`. Throws Error if there is none.
using FindInclude = std::function<ShaderFile(const std::string& from, std::string_view named)>;

struct IncludeRules {
  FindInclude find;
  /// For the user's own files, or else null. With it, `<file>` and `'file'` may stand for `"file"`, and a circle of
  /// includes is an error.
  Preprocessor* preprocessor = nullptr;

  /// Is shown each directive that counts, before the preprocessor is. For one that is its own, it returns the code that
  /// takes its place, on one line. It may throw Error.
  std::function<std::optional<std::string>(const SourceLine&)> read_directive = {};
};

/// Replaces each `#include` by its file, the first time that file is named. Throws ShaderError, with the chain of files
/// that led there, for one that is missing or that passes a limit.
Listing gather(const ShaderFile& root, const IncludeRules& rules);

/// The same for files that stand one after another.
Listing gather_all(std::span<const ShaderFile> roots, const IncludeRules& rules);

/// The lines, each ended by a line feed.
std::string text_of(const Listing& listing);

}  // namespace cellsmith
