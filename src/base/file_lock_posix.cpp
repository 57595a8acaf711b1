#ifndef _WIN32

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/file_lock.hpp"

namespace cellsmith {

std::optional<FileLock> FileLock::acquire(const std::filesystem::path& path) {
  const int descriptor = open(path.c_str(), O_RDWR | O_CREAT | O_CLOEXEC | O_NOFOLLOW, S_IRUSR | S_IWUSR);
  FileLock lock(descriptor);
  if (descriptor == closed || flock(descriptor, LOCK_EX | LOCK_NB) != 0) return std::nullopt;
  return lock;
}

FileLock::~FileLock() {
  if (file_ != closed) close(static_cast<int>(file_));
}

}  // namespace cellsmith

#endif
