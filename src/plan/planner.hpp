#pragma once

#include "plan/plan.hpp"
#include "plan/subject.hpp"

/// The one place that knows what depends on what. Both calls throw Error for an invalid document, and for one
/// that cannot be drawn for its purpose.
namespace cellsmith {

/// It decides only what is kept apart in passes, and never the pixels.
enum class Purpose {
  file,        ///< Drawn once. A lone simple layer is inlined, since storing it would cost as much as computing it.
  preview,     ///< Drawn again after edits, which then compile and redraw only their own layer.
  standalone,  ///< One shader, for any resolution: every layer is inlined, and every octave may fade.
};

/// Occlusion looks over a height map this wide. It is part of how occlusion looks, so only drafts may use another.
constexpr int usual_relief_width = 512;

struct PlanOptions {
  Purpose purpose = Purpose::file;
  std::optional<glm::ivec2> resolution;  ///< For a draft that is smaller than the document.
  bool green_down = false;
  int relief_width = usual_relief_width;
  Subject subject;
  Section section;  ///< It sets the plan's resolution. Any other of the same size can be drawn with the same plan.
  bool may_tailor = false;  ///< Lets a large picture's programs depend on a few of its numbers.
};

/// Its result is the stack, and a MapPass follows for each map. Layers and writes that cannot affect them are left out.
Plan plan_maps(const Document& document, std::span<const Map> maps, const Catalog& catalog,
               const PlanOptions& options = {});

/// Its result is one layer's NoisePass, with one sample for each pixel.
Plan plan_noise(const Document& document, size_t layer, const Catalog& catalog,
                std::optional<glm::ivec2> resolution = {});

}  // namespace cellsmith
