#pragma once

#include "cellsmith/render/renderer.hpp"

namespace cellsmith::test {

/// The built-in sources and tone steps. It needs no OpenGL.
const Catalog& catalog();

/// One renderer for all of a program's tests, so that each shader compiles once. The first call
/// opens a headless context, which stays current and serves any other Renderer too.
Renderer& renderer();

}  // namespace cellsmith::test
