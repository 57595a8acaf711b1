#pragma once

#include <filesystem>
#include <map>

namespace cellsmith {

/// Tells one state of a path from another, however the file there was written or replaced. Cheap enough to poll.
struct FileStamp {
  explicit FileStamp(const std::filesystem::path& path) {
    std::error_code absent;
    time = std::filesystem::last_write_time(path, absent);
    size = std::filesystem::file_size(path, absent);
    if (absent) size = 0;
  }

  std::filesystem::file_time_type time;
  std::uintmax_t size;  ///< 0 also where there is no ordinary file.
  bool operator==(const FileStamp&) const = default;
};

using FileStamps = std::map<std::filesystem::path, FileStamp>;

}  // namespace cellsmith
