#pragma once

#include "cli/output.hpp"

namespace cellsmith::cli {

/// How the document was last exported, with each option in place of what it remembers. Throws UsageError.
ExportSetup setup_from(const ExportArguments& arguments, const OutputOptions& options, const Document& document,
                       const Catalog& catalog);

/// What {name} stands for, unless the setup says.
std::string default_name(const std::string& input);

}  // namespace cellsmith::cli
