#pragma once

#include <string>

namespace CLI {
class App;
}

namespace cellsmith::cli {

/// The man page's SYNOPSIS, OPTIONS and COMMANDS in roff, from the same declarations as --help.
std::string man_page_sections(const CLI::App& app);

}  // namespace cellsmith::cli
