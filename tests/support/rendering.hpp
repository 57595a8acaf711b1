#pragma once

#include "base/rect.hpp"
#include "cellsmith/render/renderer.hpp"

namespace cellsmith {
class Job;
}

namespace cellsmith::test {

/// The built-in sources and tone steps. It needs no OpenGL.
const Catalog& catalog();

/// One renderer for all of a program's tests, so that each shader compiles once. The first call
/// opens a headless context, which stays current and serves any other Renderer too.
Renderer& renderer();

/// Shader texts by their paths, such as "sources/ramp.glsl".
using ShaderFiles = std::map<std::string, std::string>;

/// The built-in files, with these added or put in their place.
ShaderLibrary library_with(const ShaderFiles& files);
Renderer renderer_with(const ShaderFiles& files);

/// Steps an export, a match or a material until it is done.
template <class Work>
void finish(Work& work) {
  while (!work.step()) {
  }
}

/// One of a job's maps, drawn tile by tile.
Image picture_of(Job& job, Map map);

/// The first layer's raw noise, with nothing clamped: value, cell, facet and center. The area is in
/// the document's pixels and may lie outside the picture, and the phase is not wrapped.
Image draw_noise(Renderer& renderer, const Document& document, Rect area, double phase = 0);

/// The first of those channels, over the whole picture.
Image raw_values(const Document& document, double phase = 0);

}  // namespace cellsmith::test
