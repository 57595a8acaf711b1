#pragma once

#include <filesystem>
#include <string>
#include <string_view>

/// An image of assets/images is inside the program, and has "builtin:NAME.png" in place of a path.
namespace cellsmith {

constexpr std::string_view built_in_image_prefix = "builtin:";

inline bool names_built_in_image(const std::filesystem::path& path) {
  return path.string().starts_with(built_in_image_prefix);
}

/// Its bytes. Throws Error, with the nearest name, if there is no such image.
std::string built_in_image(const std::string& name);

}  // namespace cellsmith
