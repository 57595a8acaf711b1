#include "base/file_stamp.hpp"

#include <fstream>
#include <string>

namespace cellsmith {

FileStamp::FileStamp(const std::filesystem::path& path) {
  // Two saves can share a size and a tick of the file system's clock, so text is told by its bytes.
  constexpr std::uintmax_t largest_read = 256 << 10;
  std::error_code absent;
  const std::uintmax_t size = std::filesystem::file_size(path, absent);
  if (absent || size == 0) return;
  size_ = size;
  if (size > largest_read) {
    contents_ = static_cast<size_t>(std::filesystem::last_write_time(path, absent).time_since_epoch().count());
    return;
  }
  std::string bytes(size, '\0');
  std::ifstream(path, std::ios::binary).read(bytes.data(), static_cast<std::streamsize>(size));
  contents_ = std::hash<std::string>()(bytes);
}

}  // namespace cellsmith
