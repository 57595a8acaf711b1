#pragma once

#include "editor/model/handles.hpp"
#include "editor/model/open_document.hpp"
#include "editor/model/playback.hpp"
#include "editor/view/map_view.hpp"
#include "editor/view/scene.hpp"

namespace cellsmith::editor {

/// A handle that is held, and how things stood when it was taken. Places are in the window's pixels.
struct Grab {
  Handle handle;
  Layer before;
  glm::vec2 hub;
  glm::vec2 pointer;
};

/// Which slice of a volume the 2D view shows.
struct Slicing {
  Axis axis = Axis::z;
  double depth = 0.5;  ///< A share, so that it outlasts a change of size or of axis.

  int count(const Document& document) const { return volume_size(document)[static_cast<int>(axis)]; }
  int index(const Document& document) const;
};

/// How the document is looked at. None of it is saved with the document.
struct View {
  std::optional<Map> map;  ///< Nothing for the lit view.
  MapView map_view;
  LitView lit_view;
  Stage stage;
  bool flags_colors = false;  ///< Those that no real material has.
  Area viewport;
  float covered = 0;  ///< How much of the viewport's width, at the right, lies under the photo of a wipe.
  Playback playback;
  std::optional<Grab> grab;
  Slicing slicing;
  Domain domain = Domain::plane;  ///< The one that the rest suits.

  Area uncovered() const { return {viewport.corner, viewport.size - glm::vec2(covered, 0)}; }

  /// Forgets what suited only the last document, or the last domain.
  void start_over(Domain of_document);

  /// The map that tells most of a document in that domain.
  Map usual_map() const { return domain == Domain::volume ? Map::height : Map::color; }

  /// Turns to the 2D view. An index past either end comes round to the other.
  void show_slice(const Document& document, Axis axis, int index);
  void look_from_inside(bool inside);

  /// What the 2D view shows, and its size in pixels.
  Section section(const Document& document) const;
  glm::ivec2 picture_size(const Document& document) const { return section_size(document, section(document)); }

  /// Undoes panning, zooming and orbiting.
  void reset();

  /// The moment that is shown and exported.
  Moment moment(const Document& document, const Catalog& catalog) const;

  /// What the preview should show now.
  Scene scene(const OpenDocument& open, const Catalog& catalog) const;
};

}  // namespace cellsmith::editor
