#pragma once

#include "cellsmith/render/image.hpp"
#include "glsl/standalone/standalone.hpp"

namespace cellsmith {

struct PageContents {
  Standalone webgl2;
  std::optional<std::string> webgl1;  ///< With the same sliders. Absent if WebGL 1 cannot run the document.
  bool same_pattern = true;           ///< In the two shaders.
  bool moves = false;
  bool loops = true;
  Image still;  ///< Shown until the shader runs, and where it cannot.
};

/// One HTML file, made from those under assets/web, that asks for nothing else.
std::string web_page(const Document& document, const PageContents& contents);

}  // namespace cellsmith
