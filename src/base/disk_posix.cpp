#ifndef _WIN32

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <chrono>

#include "base/disk.hpp"

namespace cellsmith {
namespace fs = std::filesystem;
namespace {

#ifdef __APPLE__
/// Here fsync leaves the bytes in the drive's cache. Network volumes offer nothing better.
bool synchronise(int descriptor) { return fcntl(descriptor, F_FULLFSYNC) != -1 || fsync(descriptor) == 0; }
#else
bool synchronise(int descriptor) { return fsync(descriptor) == 0; }
#endif

}  // namespace

// One call, where std::filesystem takes three: the editor asks this of every shader, eight times a second.
FileFacts file_facts(const fs::path& path) {
  using Kind = FileFacts::Kind;
  struct stat status {};
  if (stat(path.c_str(), &status) != 0)
    return {.kind = errno == ENOENT || errno == ENOTDIR ? Kind::absent : Kind::unknown};
#ifdef __APPLE__
  const timespec time = status.st_mtimespec;
#else
  const timespec time = status.st_mtim;
#endif
  const fs::file_time_type written = std::chrono::file_clock::from_sys(
      std::chrono::sys_seconds(std::chrono::seconds(time.tv_sec)) + std::chrono::nanoseconds(time.tv_nsec));
  if (S_ISDIR(status.st_mode)) return {.kind = Kind::folder, .written = written};
  if (!S_ISREG(status.st_mode)) return {.kind = Kind::other};
  return {.kind = Kind::file,
          .size = static_cast<std::uintmax_t>(status.st_size),
          .written = written,
          .read_only = (status.st_mode & S_IWUSR) == 0};
}

bool is_link(const fs::path& path) {
  std::error_code absent;
  return fs::is_symlink(path, absent);
}

bool is_same_file(const fs::path& one, const fs::path& other) {
  std::error_code absent;
  return fs::equivalent(one, other, absent);
}

std::vector<fs::path> entries_of(const fs::path& folder, std::error_code& error) {
  std::vector<fs::path> entries;
  for (fs::directory_iterator entry(folder, error), end; !error && entry != end; entry.increment(error))
    entries.push_back(entry->path());
  return entries;
}

std::vector<fs::path> drive_roots() { return {}; }

std::error_code create_folders(const fs::path& path) {
  std::error_code error;
  fs::create_directories(path, error);
  return error;
}

std::error_code create_private_folder(const fs::path& path) {
  std::error_code error;
  if (fs::create_directories(path, error)) fs::permissions(path, fs::perms::owner_all, error);
  return error;
}

std::error_code create_hidden_folder(const fs::path& path) {
  std::error_code error;
  fs::create_directory(path, error);
  return error;
}

void take_attributes(const fs::path& file, const fs::path& from) {
  std::error_code error;
  const fs::file_status status = fs::status(from, error);
  if (!error) fs::permissions(file, status.permissions(), error);
}

std::error_code flush_to_disk(const fs::path& path) {
  const int descriptor = open(path.c_str(), O_RDONLY | O_CLOEXEC);
  const bool flushed = descriptor >= 0 && synchronise(descriptor);
  const std::error_code result(flushed ? 0 : errno, std::generic_category());
  if (descriptor >= 0) close(descriptor);
  return result;
}

void touch_file(const fs::path& path) {
  std::error_code ignored;
  fs::last_write_time(path, fs::file_time_type::clock::now(), ignored);
}

OpenFile open_to_read(const fs::path& path, std::error_code& error) {
  OpenFile file(std::fopen(path.c_str(), "rb"));
  error.assign(file ? 0 : errno, std::generic_category());
  return file;
}

std::error_code move_file(const fs::path& from, const fs::path& to) {
  std::error_code error;
  fs::rename(from, to, error);
  return error;
}

std::error_code remove_file(const fs::path& path) {
  std::error_code error;
  fs::remove(path, error);
  return error;
}

void remove_folder(const fs::path& path) {
  std::error_code ignored;
  fs::remove_all(path, ignored);
}

}  // namespace cellsmith

#endif
