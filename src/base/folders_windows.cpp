#ifdef _WIN32

#include <windows.h>

#include <cstdlib>
#include <string>

#include "base/folders.hpp"
#include "base/paths.hpp"

namespace cellsmith {
namespace fs = std::filesystem;
namespace {

fs::path folder_from_environment(const wchar_t* variable) {
  const wchar_t* value = _wgetenv(variable);
  return value == nullptr ? fs::path() : fs::path(value);
}

/// The same variables move these on every system.
fs::path own_folder(const wchar_t* chosen, const wchar_t* usual) {
  const fs::path folder = folder_from_environment(chosen);
  return absolute_path(folder.has_root_directory() ? folder : folder_from_environment(usual)) / "cellsmith";
}

}  // namespace

fs::path executable_folder() {
  constexpr DWORD longest_path = 32768;
  std::wstring file(longest_path, L'\0');
  file.resize(GetModuleFileNameW(nullptr, file.data(), longest_path));
  return fs::path(file).parent_path();
}

fs::path home_folder() { return folder_from_environment(L"USERPROFILE"); }

fs::path configuration_folder() { return own_folder(L"XDG_CONFIG_HOME", L"APPDATA"); }

fs::path data_folder() { return own_folder(L"XDG_DATA_HOME", L"APPDATA"); }

fs::path cache_folder() { return folder_from_environment(L"LOCALAPPDATA") / "cellsmith" / "cache"; }

}  // namespace cellsmith

#endif
