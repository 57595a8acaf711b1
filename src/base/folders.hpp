#pragma once

#include <filesystem>
#include <string_view>

/// Where the system keeps the program, and what belongs to the user.
namespace cellsmith {

/// The folder that holds the running program, or an empty path.
std::filesystem::path executable_folder();

std::filesystem::path home_folder();

/// A path as a person typed it: trimmed, unquoted, and with a leading "~" standing for the home folder.
std::filesystem::path expand_home(std::string_view typed);

/// Where Cellsmith keeps the user's settings. It may not exist yet.
std::filesystem::path configuration_folder();

/// Where it keeps what the user has made to use again. Likewise.
std::filesystem::path data_folder();

/// Where it keeps what it can make again, which no backup or roaming profile needs. Likewise.
std::filesystem::path cache_folder();

}  // namespace cellsmith
