#pragma once

#include "cellsmith/glsl/library.hpp"

namespace cellsmith {

/// GLSL 330 that is ready to compile, and where each of its lines came from.
/// Drivers do not report `#line` reliably, so the map is kept here.
class ExpandedShader {
 public:
  /// Replaces each `#include "file"` in `text` by that file, relative to the one that names it.
  /// A file is included once. Throws Error for one that is missing.
  ///
  /// The uniforms of sources and tone steps become plain variables, so that one program can use
  /// the same file many times with different values.
  ExpandedShader(const std::string& path, std::string_view text, const ShaderLibrary& library);

  const std::string& text() const { return text_; }

  /// A driver's log with each message put as "file:line: message", and followed by that line.
  std::string explain(std::string_view log) const;

 private:
  struct Origin {
    size_t file;
    int line;
  };

  void append(const std::string& path, std::string_view text, const ShaderLibrary& library);

  std::string text_;
  std::vector<std::string> files_;
  std::vector<Origin> origins_;
};

}  // namespace cellsmith
