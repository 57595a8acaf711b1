#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "cellsmith/render/image.hpp"

namespace cellsmith::test {

/// A new, empty folder, which is removed with all that it holds.
class ScratchFolder {
 public:
  ScratchFolder();
  ~ScratchFolder();
  ScratchFolder(const ScratchFolder&) = delete;
  ScratchFolder& operator=(const ScratchFolder&) = delete;

  const std::filesystem::path& path() const { return path_; }
  std::filesystem::path operator/(const std::filesystem::path& name) const { return path_ / name; }

  /// Makes the folders on the way, and returns the file's whole path.
  std::filesystem::path write(const std::filesystem::path& name, std::string_view bytes) const;

  /// What lies directly in it, hidden files too, in alphabetical order.
  std::vector<std::string> names() const;

 private:
  std::filesystem::path path_;
};

std::string contents_of(const std::filesystem::path& path);

struct Png {
  Image image;  ///< The stored values, scaled to 0..1 and not otherwise converted.
  int depth;
  std::vector<std::string> chunks;  ///< Their types, in order.
};

/// Throws for anything but a whole PNG of 8 or 16 bits.
Png read_png(const std::filesystem::path& path);

}  // namespace cellsmith::test
