#pragma once

#include <cstdint>
#include <filesystem>
#include <fstream>
#include <list>
#include <map>
#include <memory>
#include <string>
#include <string_view>

namespace cellsmith {

class StagingFolder;

/// The file that writing to `path` would make or replace. Unlike weakly_canonical alone, it follows a link to a file
/// that does not exist yet.
std::filesystem::path follow_links(const std::filesystem::path& path, std::error_code& error);

/// For reading bytes. Throws Error if it cannot be opened.
std::ifstream open_file(const std::filesystem::path& path);

/// The whole of a file. Throws Error if it cannot be read or holds more than `limit` bytes.
std::string read_file(const std::filesystem::path& path, size_t limit);

/// The same, but it refuses a pipe or a device, on which it could wait for ever.
std::string read_ordinary_file(const std::filesystem::path& path, size_t limit);

/// By the folders that they are in.
using StagingFolders = std::map<std::filesystem::path, std::shared_ptr<StagingFolder>>;

/// A file written in a staging folder beside its target, which takes the target's place only on `commit`.
/// Until then the target is untouched, and destruction removes every trace. All failures throw Error.
class PendingFile {
 public:
  /// It uses the staging folder that `shared` has for its target, or adds one there.
  explicit PendingFile(std::filesystem::path target, StagingFolders* shared = nullptr);
  PendingFile(const PendingFile&) = delete;
  PendingFile& operator=(const PendingFile&) = delete;

  void write(std::string_view bytes);

  /// It never throws, so a library's destructor may ask. After a failure it means nothing.
  std::uint64_t position();
  void seek(std::uint64_t position);

  /// Checks that every byte reached the disk.
  void close();

  /// Closes the file if it is open, and moves it into place.
  void commit();

  const std::filesystem::path& target() const { return target_; }

 private:
  friend class PendingFiles;

  [[noreturn]] void fail_with(const std::error_code& cause) const;
  void check_stream();

  std::filesystem::path target_;
  std::filesystem::path destination_;  ///< The target with links followed, so that a link stays a link.
  std::shared_ptr<StagingFolder> staging_;
  std::filesystem::path temporary_;
  std::ofstream stream_;     ///< After the staging folder, so that it is closed before that is cleared.
  std::error_code failure_;  ///< The first, which every later call repeats.
};

/// Files that take their targets' places all together, or not at all.
class PendingFiles {
 public:
  /// The reference is good until `commit`.
  PendingFile& add(std::filesystem::path target) { return files_.emplace_back(std::move(target), &staging_); }

  /// If one cannot be moved into place, it puts the old files back and throws Error.
  void commit();

 private:
  StagingFolders staging_;  ///< Each holds a file open, so thousands of files must share one.
  std::list<PendingFile> files_;
};

/// Makes a folder and those above it, unless it exists. Throws Error.
void make_folder(const std::filesystem::path& path);

/// Replaces a file whole, or leaves it as it was and throws Error.
void write_file(const std::filesystem::path& path, std::string_view bytes);

/// A name that no other process or call will pick: 16 hexadecimal digits.
std::string unique_name();

}  // namespace cellsmith
