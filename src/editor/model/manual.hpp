#pragma once

#include <filesystem>
#include <optional>

namespace cellsmith::editor {

/// The first page of the manual that came with the program in that folder: the web page if the build made one, and
/// otherwise the Markdown.
std::optional<std::filesystem::path> find_manual(const std::filesystem::path& program_folder);

}  // namespace cellsmith::editor
