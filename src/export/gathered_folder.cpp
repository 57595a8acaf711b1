#include "export/gathered_folder.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/disk.hpp"
#include "base/files.hpp"
#include "base/paths.hpp"

namespace cellsmith {
namespace fs = std::filesystem;

fs::path GatheredFolder::add(const fs::path& wanted, std::string bytes) {
  for (int number = 1;; ++number) {
    fs::path path = wanted;
    if (number > 1)
      path.replace_filename(fmt::format("{}-{}{}", wanted.stem().string(), number, wanted.extension().string()));
    // The folder may be taken to a system where names that differ only in case are one.
    const std::wstring key = caseless_name(portable_text(path));
    if (const auto planned = files_.find(key); planned != files_.end()) {
      if (planned->second.bytes == bytes) return planned->second.path;
    } else if (!is_taken(path) || holds(path, bytes)) {
      files_[key] = {path, std::move(bytes)};
      return path;
    }
  }
}

fs::path GatheredFolder::add_together(const fs::path& wanted, const std::map<std::string, std::string>& files) {
  for (int number = 1;; ++number) {
    fs::path folder = number == 1 ? wanted : fs::path(fmt::format("{}-{}", wanted.string(), number));
    const auto is_held = [&](const auto& file) {
      const auto planned = files_.find(caseless_name(portable_text(folder / file.first)));
      return planned != files_.end() ? planned->second.bytes == file.second : holds(folder / file.first, file.second);
    };
    if ((is_taken(folder) || !folders_.insert(caseless_name(folder.string())).second) &&
        !std::ranges::all_of(files, is_held))
      continue;
    for (const auto& [name, bytes] : files) add(folder / name, bytes);
    return folder;
  }
}

void GatheredFolder::write() const {
  PendingFiles pending;
  for (const auto& [key, file] : files_) {
    if (is_taken(file.path)) continue;
    make_folder((folder_ / file.path).parent_path());
    PendingFile& copy = pending.add(folder_ / file.path);
    copy.write(file.bytes);
    copy.close();
  }
  pending.commit();
}

std::vector<fs::path> GatheredFolder::paths() const {
  std::vector<fs::path> paths;
  paths.reserve(files_.size());
  for (const auto& [key, file] : files_) paths.push_back(folder_ / file.path);
  return paths;
}

bool GatheredFolder::is_taken(const fs::path& path) const {
  return is_link(folder_ / path) || is_there(folder_ / path);
}

/// A link would not survive the folder's move.
bool GatheredFolder::holds(const fs::path& path, const std::string& bytes) const {
  const fs::path file = folder_ / path;
  return is_file(file) && !is_link(file) && file_facts(file).size == bytes.size() &&
         read_file(file, bytes.size()) == bytes;
}

}  // namespace cellsmith
