#include "base/staging_folder.hpp"

#include <vector>

#include "base/files.hpp"

namespace cellsmith {
namespace fs = std::filesystem;
namespace {

constexpr std::string_view staging_prefix = ".cellsmith-";

/// And not a link to one, which could lead to anybody's files.
bool is_real_folder(const fs::path& path) {
  std::error_code absent;
  return fs::is_directory(fs::symlink_status(path, absent));
}

std::vector<fs::path> entries_of(const fs::path& folder) {
  std::vector<fs::path> entries;
  std::error_code error;
  for (fs::directory_iterator entry(folder, error), end; !error && entry != end; entry.increment(error))
    entries.push_back(entry->path());
  return entries;
}

/// False if one must stay where it is.
bool put_back_old_files(const fs::path& staging) {
  if (!is_real_folder(staging / "old")) return true;
  bool all_safe = true;
  for (const fs::path& old : entries_of(staging / "old")) {
    const fs::path place = staging.parent_path() / old.filename();
    std::error_code error;
    if (fs::symlink_status(place, error).type() == fs::file_type::not_found) fs::rename(old, place, error);
    all_safe = all_safe && !error;
  }
  return all_safe;
}

void clear_staging(const fs::path& staging, std::optional<FileLock> lock) {
  if (!put_back_old_files(staging)) return;
  std::error_code ignored;
  fs::remove_all(staging / "old", ignored);
  fs::remove_all(staging / "new", ignored);
  fs::remove(staging / "lock", ignored);
  // On Windows a file goes only once it is closed.
  lock.reset();
  fs::remove(staging, ignored);
}

/// A maker takes its lock and then makes "new". Before that, a free lock does not show that it has died.
bool is_past_its_making(const fs::path& staging) {
  std::error_code error;
  const fs::file_time_type changed = fs::last_write_time(staging, error);
  return is_real_folder(staging / "new") ||
         (!error && fs::file_time_type::clock::now() - changed > std::chrono::hours(1));
}

void clear_abandoned(const fs::path& parent) {
  for (const fs::path& entry : entries_of(parent)) {
    if (!names_staging_folder(entry) || !is_real_folder(entry) || !is_past_its_making(entry)) continue;
    if (std::optional<FileLock> lock = FileLock::acquire(entry / "lock")) clear_staging(entry, std::move(lock));
  }
}

}  // namespace

StagingFolder::StagingFolder(const fs::path& parent)
    : path_(fs::absolute(parent / (std::string(staging_prefix) + unique_name()))) {
  clear_abandoned(path_.parent_path());
  fs::create_directory(path_);
  lock_ = FileLock::acquire(path_ / "lock");
  std::error_code error;
  if (fs::create_directory(path_ / "new", error) && fs::create_directory(path_ / "old", error)) return;
  clear_staging(path_, std::move(lock_));
  throw std::system_error(error);
}

StagingFolder::~StagingFolder() { clear_staging(path_, std::move(lock_)); }

fs::path StagingFolder::place_for_new() { return path_ / "new" / std::to_string(files_++); }

fs::path StagingFolder::place_for_old(const fs::path& file) const { return path_ / "old" / file.filename(); }

bool names_staging_folder(const fs::path& path) {
  constexpr size_t digits = 16;
  const std::string name = path.filename().string();
  return name.starts_with(staging_prefix) && name.size() == staging_prefix.size() + digits &&
         name.find_first_not_of("0123456789abcdef", staging_prefix.size()) == std::string::npos;
}

}  // namespace cellsmith
