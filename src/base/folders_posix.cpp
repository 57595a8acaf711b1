#ifndef _WIN32

#ifdef __APPLE__
#include <mach-o/dyld.h>
#endif

#include <cstdlib>
#include <string>

#include "base/folders.hpp"

namespace cellsmith {
namespace fs = std::filesystem;
namespace {

fs::path folder_from_environment(const char* variable) {
  const char* value = std::getenv(variable);
  return value == nullptr ? fs::path() : fs::path(value);
}

#ifdef __APPLE__

constexpr const char* usual_configuration = "Library/Application Support";
constexpr const char* usual_data = usual_configuration;
constexpr const char* usual_cache = "Library/Caches";

fs::path program_file(std::error_code& error) {
  std::uint32_t size = 0;
  _NSGetExecutablePath(nullptr, &size);
  std::string file(size, '\0');
  _NSGetExecutablePath(file.data(), &size);
  return fs::canonical(file.c_str(), error);
}

#else

constexpr const char* usual_configuration = ".config";
constexpr const char* usual_data = ".local/share";
constexpr const char* usual_cache = ".cache";

fs::path program_file(std::error_code& error) { return fs::read_symlink("/proc/self/exe", error); }

#endif

}  // namespace

fs::path executable_folder() {
  std::error_code ignored;
  return program_file(ignored).parent_path();
}

fs::path home_folder() { return folder_from_environment("HOME"); }

fs::path configuration_folder() {
  const fs::path chosen = folder_from_environment("XDG_CONFIG_HOME");
  return (chosen.is_absolute() ? chosen : home_folder() / usual_configuration) / "cellsmith";
}

fs::path data_folder() {
  const fs::path chosen = folder_from_environment("XDG_DATA_HOME");
  return (chosen.is_absolute() ? chosen : home_folder() / usual_data) / "cellsmith";
}

fs::path cache_folder() {
  const fs::path chosen = folder_from_environment("XDG_CACHE_HOME");
  return (chosen.is_absolute() ? chosen : home_folder() / usual_cache) / "cellsmith";
}

}  // namespace cellsmith

#endif
