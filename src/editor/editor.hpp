#pragma once

#include <filesystem>
#include <string>

namespace cellsmith::editor {

/// Opens the window on `input`, which may be empty, and returns when it is closed.
void run(const std::string& input, const std::filesystem::path& shader_folder);

}  // namespace cellsmith::editor
