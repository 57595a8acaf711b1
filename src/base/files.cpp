#include "base/files.hpp"

#include <cerrno>
#include <random>

#include "base/fail.hpp"
#include "base/platform.hpp"

namespace cellsmith {
namespace fs = std::filesystem;
namespace {

std::error_code last_error() { return {errno, std::generic_category()}; }

/// Unlike weakly_canonical alone, it follows a link to a file that does not exist yet.
fs::path follow_links(const fs::path& path, std::error_code& error) {
  constexpr int most_links = 40;
  fs::path found = fs::weakly_canonical(path, error);
  std::error_code absent;
  for (int links = 0; !error && links < most_links && fs::is_symlink(found, absent); ++links)
    found = fs::weakly_canonical(found.parent_path() / fs::read_symlink(found, absent), error);
  return found;
}

}  // namespace

std::string read_file(const fs::path& path, size_t limit) {
  std::ifstream stream(path, std::ios::binary);
  std::string bytes;
  constexpr size_t chunk = 1 << 16;
  while (stream && bytes.size() <= limit) {
    const size_t before = bytes.size();
    bytes.resize(before + chunk);
    stream.read(bytes.data() + before, chunk);
    bytes.resize(before + stream.gcount());
  }
  if (bytes.size() > limit) fail("{}: the file is larger than the limit of {} KiB", path.string(), limit / 1024);
  if (!stream.eof()) fail("cannot read {}: {}", path.string(), last_error().message());
  return bytes;
}

PendingFile::PendingFile(fs::path target) : target_(std::move(target)) {
  std::error_code error;
  destination_ = follow_links(target_, error);
  if (error) fail_with(error);
  const fs::file_status status = fs::status(destination_, error);
  if (fs::exists(status) && !fs::is_regular_file(status)) {
    fail("cannot write {}: it is {}", target_.string(), fs::is_directory(status) ? "a folder" : "not an ordinary file");
  }
  if (fs::exists(status) && (status.permissions() & fs::perms::owner_write) == fs::perms::none) {
    fail("cannot write {}: the file is read-only", target_.string());
  }
  temporary_ = destination_.parent_path() / (".cellsmith-" + unique_name() + ".tmp");
  stream_.open(temporary_, std::ios::binary);
  if (!stream_ && errno == ENOENT) fail("cannot write {}: its folder does not exist", target_.string());
  check_stream();
  if (fs::exists(status)) fs::permissions(temporary_, status.permissions(), error);
}

PendingFile::~PendingFile() {
  stream_.close();
  std::error_code ignored;
  fs::remove(temporary_, ignored);
}

void PendingFile::write(std::string_view bytes) {
  stream_.write(bytes.data(), static_cast<std::streamsize>(bytes.size()));
  check_stream();
}

void PendingFile::close() {
  if (stream_.is_open()) {
    stream_.close();
    check_stream();
    if (const std::error_code error = flush_to_disk(temporary_)) fail_with(error);
  }
  check_stream();
}

void PendingFile::commit() {
  close();
  std::error_code error;
  fs::rename(temporary_, destination_, error);
  if (error) fail_with(error);
}

void PendingFile::fail_with(const std::error_code& cause) const {
  fail("cannot write {}: {}", target_.string(), cause.message());
}

void PendingFile::check_stream() const {
  if (!stream_) fail_with(last_error());
}

void write_file(const fs::path& path, std::string_view bytes) {
  PendingFile file(path);
  file.write(bytes);
  file.commit();
}

std::string unique_name() {
  std::random_device entropy;
  return fmt::format("{:08x}{:08x}", entropy(), entropy());
}

}  // namespace cellsmith
