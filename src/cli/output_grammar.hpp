#pragma once

#include "cli/grammar.hpp"

/// Declares the two subcommands that write images, which share most of their options.
namespace cellsmith::cli {

void add_render(CLI::App& app, RenderArguments& arguments);
void add_export(CLI::App& app, ExportArguments& arguments);

}  // namespace cellsmith::cli
