#pragma once

#include "cellsmith/document/domain.hpp"
#include "cellsmith/render/lit_view.hpp"
#include "cli/commands.hpp"

namespace cellsmith::cli {

struct LitRequest {
  LitView view;
  LitFiles files;
};

/// What --lit and the options that go with it ask for. A word with an extension or a folder names a file.
/// Throws UsageError.
LitRequest parse_lit(const std::string& shape, const RenderArguments& arguments, Domain domain);

}  // namespace cellsmith::cli
