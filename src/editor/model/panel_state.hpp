#pragma once

#include <optional>
#include <string>

/// What panels show that is not part of the document, and that commands may change.
namespace cellsmith::editor {

/// The inspector's pages. All but the last are about the selected layer.
enum class Page { noise, tone, writes, material };

struct InspectorState {
  Page page = Page::noise;
  bool renaming = false;  ///< Asks for the caret to be put in the name of the layer.
};

struct CodeState {
  bool shown = false;
  float share = 0.56F;  ///< Of the width that it divides with the picture.
  std::string source;   ///< That of the layer that it shows.
  std::string file;
  std::optional<int> line_to_reveal;
  double typed_at = 0;
};

}  // namespace cellsmith::editor
