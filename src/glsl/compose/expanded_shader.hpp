#pragma once

#include "cellsmith/glsl/library.hpp"
#include "glsl/text/listing.hpp"

namespace cellsmith {

/// GLSL 330 that is ready to compile, and where each of its lines came from.
/// Drivers do not report `#line` reliably, so the map is kept here.
class ExpandedShader {
 public:
  /// Replaces each `#include "file"` in `text` by that file of the library, relative to the one that names it, and
  /// each `guest_marker` by the user's file. A file is included once. Throws Error for one that is missing.
  ///
  /// The uniforms of sources and tone steps become plain variables, so that one program can use
  /// the same file many times with different values.
  ExpandedShader(const std::string& path, std::string_view text, const ShaderLibrary& library);

  const std::string& text() const { return text_; }

  /// For each line of the text, the line as it was written.
  const Listing& origins() const { return origins_; }

  /// The first few errors in a driver's log, each at the line that was written.
  std::vector<Diagnostic> explain(std::string_view log) const;

 private:
  std::string text_;
  Listing origins_;
  int guests_ = 0;
};

}  // namespace cellsmith
