#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <utility>

namespace cellsmith {

/// A lock on a file, which ends with its holder even when that is killed.
class FileLock {
 public:
  /// Creates the file if need be. Nothing if another holder has it, or it cannot be made.
  static std::optional<FileLock> acquire(const std::filesystem::path& path);

  FileLock(FileLock&& other) noexcept : file_(std::exchange(other.file_, closed)) {}
  FileLock& operator=(FileLock&& other) noexcept {
    std::swap(file_, other.file_);
    return *this;
  }
  ~FileLock();

 private:
  static constexpr std::intptr_t closed = -1;

  explicit FileLock(std::intptr_t file) : file_(file) {}
  std::intptr_t file_;  ///< A descriptor, or on Windows a handle.
};

}  // namespace cellsmith
