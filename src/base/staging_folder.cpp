#include "base/staging_folder.hpp"

#include <chrono>

#include "base/disk.hpp"
#include "base/files.hpp"
#include "base/paths.hpp"

namespace cellsmith {
namespace fs = std::filesystem;
namespace {

constexpr std::string_view staging_prefix = ".cellsmith-";

/// And not a link to one, which could lead to anybody's files.
bool is_real_folder(const fs::path& path) { return is_folder(path) && !is_link(path); }

/// False if one must stay where it is.
bool put_back_old_files(const fs::path& staging) {
  if (!is_real_folder(staging / "old")) return true;
  bool all_safe = true;
  for (const fs::path& old : entries_of(staging / "old")) {
    const fs::path place = staging.parent_path() / old.filename();
    const FileFacts::Kind taker = is_link(place) ? FileFacts::Kind::other : file_facts(place).kind;
    if (taker == FileFacts::Kind::unknown || (taker == FileFacts::Kind::absent && move_file(old, place)))
      all_safe = false;
  }
  return all_safe;
}

void clear_staging(const fs::path& staging, std::optional<FileLock> lock) {
  if (!put_back_old_files(staging)) return;
  remove_folder(staging / "old");
  remove_folder(staging / "new");
  remove_file(staging / "lock");
  // On Windows a file goes only once it is closed.
  lock.reset();
  remove_file(staging);
}

/// A maker takes its lock and then makes "new". Before that, a free lock does not show that it has died.
bool is_past_its_making(const fs::path& staging) {
  const FileFacts facts = file_facts(staging);
  return is_real_folder(staging / "new") ||
         (facts.exists() && fs::file_time_type::clock::now() - facts.written > std::chrono::hours(1));
}

void clear_abandoned(const fs::path& parent) {
  for (const fs::path& entry : entries_of(parent)) {
    if (!names_staging_folder(entry) || !is_real_folder(entry) || !is_past_its_making(entry)) continue;
    if (std::optional<FileLock> lock = FileLock::acquire(entry / "lock")) clear_staging(entry, std::move(lock));
  }
}

}  // namespace

StagingFolder::StagingFolder(const fs::path& parent)
    : path_(absolute_path(parent / (std::string(staging_prefix) + unique_name()))) {
  clear_abandoned(path_.parent_path());
  if (const std::error_code error = create_hidden_folder(path_)) throw std::system_error(error);
  lock_ = FileLock::acquire(path_ / "lock");
  std::error_code error = create_folders(path_ / "new");
  if (!error) error = create_folders(path_ / "old");
  if (!error) return;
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
