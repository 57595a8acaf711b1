#pragma once

#include "editor/actions/document_actions.hpp"
#include "editor/model/recoloring.hpp"
#include "editor/view/reference.hpp"

namespace cellsmith::editor {

/// Opens the reference pane's photo, remembers it for the document, and takes gradients from it.
class ReferenceActions {
 public:
  ReferenceActions(Reference& reference, const DocumentActions& documents)
      : reference_(reference), documents_(documents) {}

  /// Shows the pane, and starts to read the photo. The one before stays unless this can be read.
  void open_photo(const std::filesystem::path& file);
  void browse();
  void close_photo();

  /// Takes a photo if one of the files that were dropped at a place in the window is for the pane. Returns the rest.
  std::vector<std::string> take_dropped(std::vector<std::string> files, glm::vec2 place);

  /// For when another document has been opened. If none is remembered for it, the present photo stays.
  void recall();

  /// Takes a photo that has been read, and keeps the preferences up to date. Returns whether there is news to draw.
  bool update();

  /// Shows the pane with that tray, and asks for a photo if there is none.
  void show_tray(Tray tray);

  /// The gradient that `apply_gradient` would replace, which follows the selection.
  std::optional<WritePlace> gradient_target() const;
  void choose_target(WritePlace place);
  void apply_gradient();

 private:
  RememberedPhoto to_remember() const;

  Reference& reference_;
  const DocumentActions& documents_;
  RememberedPhoto last_;  ///< Only a change from this is remembered, so a photo that just stays is tied to nothing.
  bool recalling_ = false;
};

}  // namespace cellsmith::editor
