#pragma once

#include "editor/model/open_document.hpp"
#include "plan/plan.hpp"
#include "render/pipeline.hpp"

namespace cellsmith::editor {

/// Fits the ranges that the edit since the last step to undo has left unsuited, by measuring what is not paused.
void fit_ranges(OpenDocument& open, Pipeline& pipeline);

/// What that would draw.
std::vector<Plan> plans_for_ranges(const OpenDocument& open, const Catalog& catalog);

}  // namespace cellsmith::editor
