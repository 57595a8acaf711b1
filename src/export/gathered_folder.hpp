#pragma once

#include <filesystem>
#include <map>
#include <set>
#include <string>
#include <utility>
#include <vector>

namespace cellsmith {

/// Gives each file a name in a folder that takes nothing else's place. Nothing reaches the disk before `write`.
class GatheredFolder {
 public:
  explicit GatheredFolder(std::filesystem::path folder) : folder_(std::move(folder)) {}

  /// Returns its path from the folder, which is `wanted` or else that with a number.
  std::filesystem::path add(const std::filesystem::path& wanted, std::string bytes);

  /// For files that must keep their names. Returns their folder, which is `wanted` or else that with a number.
  std::filesystem::path add_together(const std::filesystem::path& wanted,
                                     const std::map<std::string, std::string>& files);

  /// All that are not there already, or none. Throws Error.
  void write() const;

  std::vector<std::filesystem::path> paths() const;

 private:
  struct File {
    std::filesystem::path path;
    std::string bytes;
  };

  bool is_taken(const std::filesystem::path& path) const;
  bool holds(const std::filesystem::path& path, const std::string& bytes) const;

  std::filesystem::path folder_;
  std::map<std::wstring, File> files_;
  std::set<std::wstring> folders_;
};

}  // namespace cellsmith
