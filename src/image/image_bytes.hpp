#pragma once

#include <filesystem>
#include <string>

namespace cellsmith {

/// Of a file, or of a built-in image. Throws Error if they cannot be read, or pass the limit.
std::string read_image_bytes(const std::filesystem::path& path);

}  // namespace cellsmith
