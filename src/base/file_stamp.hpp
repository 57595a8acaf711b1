#pragma once

#include <filesystem>
#include <map>

namespace cellsmith {

/// Tells one state of a path from another, however the file there was written or replaced. Cheap enough to poll.
class FileStamp {
 public:
  FileStamp() = default;
  explicit FileStamp(const std::filesystem::path& path);

  /// Whether there is an ordinary file with something in it. Editors leave neither for a moment as they save.
  bool holds_bytes() const { return size_ > 0; }

  bool operator==(const FileStamp&) const = default;

 private:
  std::uintmax_t size_ = 0;
  size_t contents_ = 0;  ///< A hash of a small file's bytes, or of a large one's time.
};

using FileStamps = std::map<std::filesystem::path, FileStamp>;

}  // namespace cellsmith
