#ifdef _WIN32

#include <windows.h>
// This needs the one above.
#include <shellapi.h>

#include "editor/system/open_outside.hpp"

namespace cellsmith::editor {

bool open_outside(const std::filesystem::path& file) {
  SHELLEXECUTEINFOW request{};
  request.cbSize = sizeof request;
  request.lpFile = file.c_str();
  request.nShow = SW_SHOWNORMAL;
  return ShellExecuteExW(&request) != FALSE;
}

}  // namespace cellsmith::editor

#endif
