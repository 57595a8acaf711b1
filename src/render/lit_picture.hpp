#pragma once

#include <functional>

#include "cellsmith/render/renderer.hpp"
#include "stage/stage.hpp"

namespace cellsmith {

/// Bakes a material and draws it lit, in sRGB. The picture is handed over in bands from the top, so it may be any size.
void draw_lit_picture(Pipeline& pipeline, const Document& document, const LitView& view, const Stage& stage,
                      glm::ivec2 size, double time, const std::function<void(Image band)>& take);

}  // namespace cellsmith
