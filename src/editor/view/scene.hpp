#pragma once

#include "render/lit_pass.hpp"

namespace cellsmith::editor {

/// Everything that the preview's pixels depend on.
struct Scene {
  Document document;
  Moment moment;
  std::optional<Map> map;  ///< Nothing for the lit view.
  LitView view;
  glm::ivec2 viewport{1, 1};  ///< Matters only to the lit view.
  int shader_revision = 0;
  Stage stage;
  Marking marking;

  /// Whether it is a volume in the lit view.
  bool marches() const { return !map && document.domain == Domain::volume; }

  bool operator==(const Scene&) const = default;
};

bool same_maps(const Scene& a, const Scene& b);

/// How many of the lowest layers make the same surface in both, unless they read one of the rest.
size_t unchanged_layers(const Scene& before, const Scene& after);

}  // namespace cellsmith::editor
