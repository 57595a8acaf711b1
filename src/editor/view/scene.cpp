#include "editor/view/scene.hpp"

#include <algorithm>

namespace cellsmith::editor {

bool same_maps(const Scene& a, const Scene& b) {
  return a.document == b.document && a.moment == b.moment && a.map == b.map && a.marking == b.marking &&
         a.shader_revision == b.shader_revision;
}

size_t unchanged_layers(const Scene& before, const Scene& after) {
  const Document& was = before.document;
  const Document& is = after.document;
  // Only these are ever dragged. A wrong answer keeps a surface that nobody asks for again, and changes no pixel.
  if (before.moment != after.moment || was.seed != is.seed || was.size != is.size) return 0;
  return std::ranges::mismatch(was.layers, is.layers).in1 - was.layers.begin();
}

}  // namespace cellsmith::editor
