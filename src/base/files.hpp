#pragma once

#include <filesystem>
#include <fstream>
#include <string>
#include <string_view>

namespace cellsmith {

/// The whole of a file. Throws Error if it cannot be read or holds more than `limit` bytes.
std::string read_file(const std::filesystem::path& path, size_t limit);

/// A file written beside its target, which takes the target's place only on `commit`.
/// Until then the target is untouched, and destruction removes every trace. All failures throw Error.
class PendingFile {
 public:
  explicit PendingFile(std::filesystem::path target);
  ~PendingFile();
  PendingFile(const PendingFile&) = delete;
  PendingFile& operator=(const PendingFile&) = delete;

  void write(std::string_view bytes);

  /// Checks that every byte reached the disk. Close all files of a set before committing the first.
  void close();

  /// Closes the file if it is open, and moves it into place.
  void commit();

  const std::filesystem::path& target() const { return target_; }

 private:
  [[noreturn]] void fail_with(const std::error_code& cause) const;
  void check_stream() const;

  std::filesystem::path target_;
  std::filesystem::path destination_;  ///< The target with links followed, so that a link stays a link.
  std::filesystem::path temporary_;
  std::ofstream stream_;
};

/// Replaces a file whole, or leaves it as it was and throws Error.
void write_file(const std::filesystem::path& path, std::string_view bytes);

/// A name that no other process or call will pick: 16 hexadecimal digits.
std::string unique_name();

}  // namespace cellsmith
