#pragma once

#include <filesystem>
#include <optional>

#include "base/file_lock.hpp"

namespace cellsmith {

/// A hidden folder in which files wait to take their places beside it. It is locked while its maker lives, so the
/// next one made in the same place can tell what a killed process left, and clears that away.
class StagingFolder {
 public:
  /// Throws std::system_error.
  explicit StagingFolder(const std::filesystem::path& parent);
  ~StagingFolder();
  StagingFolder(const StagingFolder&) = delete;
  StagingFolder& operator=(const StagingFolder&) = delete;

  /// A path that it has not given before.
  std::filesystem::path place_for_new();

  /// Where a file of the parent is kept while it is replaced. Clearing puts it back, unless its place has been taken.
  std::filesystem::path place_for_old(const std::filesystem::path& file) const;

 private:
  std::filesystem::path path_;
  std::optional<FileLock> lock_;  ///< Nothing on a file system with no locks, where nobody else clears the folder.
  size_t files_ = 0;
};

bool names_staging_folder(const std::filesystem::path& path);

}  // namespace cellsmith
