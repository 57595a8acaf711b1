#ifdef _WIN32

#include <windows.h>

#include "base/file_lock.hpp"
#include "base/paths.hpp"

namespace cellsmith {

std::optional<FileLock> FileLock::acquire(const std::filesystem::path& path) {
  // While it is open nobody else may read or write it, but it may be removed, as the holder does before letting go.
  const HANDLE file = CreateFileW(system_path(path).c_str(), GENERIC_READ | GENERIC_WRITE, FILE_SHARE_DELETE, nullptr,
                                  OPEN_ALWAYS, FILE_ATTRIBUTE_NORMAL, nullptr);
  if (file == INVALID_HANDLE_VALUE) return std::nullopt;
  return FileLock(reinterpret_cast<std::intptr_t>(file));
}

FileLock::~FileLock() {
  // NOLINTNEXTLINE(performance-no-int-to-ptr): the header keeps a handle as a number
  if (file_ != closed) CloseHandle(reinterpret_cast<HANDLE>(file_));
}

}  // namespace cellsmith

#endif
