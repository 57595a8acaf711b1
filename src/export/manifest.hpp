#pragma once

#include "export/file_plan.hpp"

namespace cellsmith {

/// The plan as JSON, for build scripts. `gpu` is the name of the one that drew it.
std::string manifest_of(const FilePlan& file_plan, const Document& document, const RenderOptions& options,
                        std::string_view gpu = {});

}  // namespace cellsmith
