#pragma once

#include <filesystem>

namespace cellsmith::editor {

/// Hands a file to the program that the desktop has for its kind, and does not wait for that. Returns whether anything
/// was started. The path must be full.
bool open_outside(const std::filesystem::path& file);

}  // namespace cellsmith::editor
