#pragma once

#include <map>
#include <optional>
#include <string>
#include <utility>

#include "editor/model/code_buffer.hpp"
#include "editor/model/code_search.hpp"

namespace cellsmith::editor {

/// What a command wants of the file that the code panel shows, which only the panel knows.
enum class CodeRequest { none, find, replace, next_match, previous_match };

/// The bar over the code that finds and replaces.
struct FindState {
  enum class Input { none, find, replace };

  bool shown = false;
  bool replaces = false;
  CodeQuery query;
  std::string replacement;
  Input typing_in = Input::none;    ///< The one that had the caret in the last frame.
  Input wants_caret = Input::none;  ///< Asks for the caret to be put there.
};

struct CodeState {
  bool shown = false;
  bool copies_controls = false;  ///< A shader that is copied takes the controls as uniforms.
  std::string copy_prefix;       ///< Begins its names, unless it is empty.
  float share = 0.56F;           ///< Of the width that it divides with the picture.
  std::string source;            ///< That of the layer that it shows.
  std::string file;
  std::map<std::string, CodeBuffer> buffers;  ///< By path, for each file that has been shown.
  FindState find;
  CodeRequest request = CodeRequest::none;
  std::optional<int> line_to_reveal;        ///< Asks for the caret to be put on it.
  std::pair<std::string, int> fault_shown;  ///< The file and the line of the error that was last gone to.
  double typed_at = 0;

  /// Whether the panel has yet to move the caret, which what is typed next must wait for.
  bool awaited() const {
    return shown && (request != CodeRequest::none || line_to_reveal || find.wants_caret != FindState::Input::none);
  }
};

}  // namespace cellsmith::editor
