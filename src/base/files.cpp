#include "base/files.hpp"

#include <cerrno>
#include <cstdio>
#include <random>
#include <vector>

#include "base/disk.hpp"
#include "base/fail.hpp"
#include "base/paths.hpp"
#include "base/staging_folder.hpp"

namespace cellsmith {
namespace fs = std::filesystem;
namespace {

std::error_code last_error() { return {errno, std::generic_category()}; }

std::shared_ptr<StagingFolder> staging_in(const fs::path& folder, StagingFolders* shared) {
  if (shared == nullptr) return std::make_shared<StagingFolder>(folder);
  std::shared_ptr<StagingFolder>& staging = (*shared)[folder];
  if (!staging) staging = std::make_shared<StagingFolder>(folder);
  return staging;
}

}  // namespace

fs::path follow_links(const fs::path& path, std::error_code& error) {
  constexpr int most_links = 40;
  fs::path found = real_path(path, error);
  std::error_code absent;
  for (int links = 0; !error && links < most_links && fs::is_symlink(found, absent); ++links)
    found = real_path(found.parent_path() / fs::read_symlink(found, absent), error);
  return found;
}

std::ifstream open_file(const fs::path& path) {
  std::ifstream stream(system_path(path), std::ios::binary);
  if (!stream) fail("cannot read {}: {}", path.string(), last_error().message());
  return stream;
}

std::string read_file(const fs::path& path, size_t limit) {
  std::error_code error;
  const OpenFile file = open_to_read(path, error);
  if (!file) fail("cannot read {}: {}", path.string(), error.message());
  std::string bytes;
  constexpr size_t chunk = 1 << 16;
  while (std::feof(file.get()) == 0 && bytes.size() <= limit) {
    const size_t before = bytes.size();
    bytes.resize(before + chunk);
    bytes.resize(before + std::fread(bytes.data() + before, 1, chunk, file.get()));
    if (std::ferror(file.get()) != 0) fail("cannot read {}: {}", path.string(), last_error().message());
  }
  if (bytes.size() > limit) fail("{}: the file is larger than the limit of {} KiB", path.string(), limit / 1024);
  return bytes;
}

std::string read_ordinary_file(const fs::path& path, size_t limit) {
  if (is_there(path) && !is_file(path)) fail("cannot read {}: it is not an ordinary file", path.string());
  return read_file(path, limit);
}

PendingFile::PendingFile(fs::path target, StagingFolders* shared) : target_(std::move(target)) {
  if (const auto objection = objection_to_path(target_)) fail("cannot write {}: {}", target_.string(), *objection);
  std::error_code error;
  destination_ = follow_links(target_, error);
  if (error) fail_with(error);
  const FileFacts old = file_facts(destination_);
  if (old.kind == FileFacts::Kind::folder) fail("cannot write {}: it is a folder", target_.string());
  if (old.kind == FileFacts::Kind::other) fail("cannot write {}: it is not an ordinary file", target_.string());
  if (old.read_only) fail("cannot write {}: the file is read-only", target_.string());
  try {
    staging_ = staging_in(destination_.parent_path(), shared);
  } catch (const std::system_error& failure) {
    if (failure.code() == std::errc::no_such_file_or_directory)
      fail("cannot write {}: its folder does not exist", target_.string());
    fail_with(failure.code());
  }
  temporary_ = staging_->place_for_new();
  stream_.open(system_path(temporary_), std::ios::binary);
  check_stream();
  if (old.exists()) take_attributes(temporary_, destination_);
}

void PendingFile::write(std::string_view bytes) {
  stream_.write(bytes.data(), static_cast<std::streamsize>(bytes.size()));
  check_stream();
}

std::uint64_t PendingFile::position() { return stream_.tellp(); }

void PendingFile::seek(std::uint64_t position) {
  stream_.seekp(static_cast<std::streamoff>(position));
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
  if (const std::error_code error = move_file(temporary_, destination_)) fail_with(error);
  staging_.reset();
}

void PendingFile::fail_with(const std::error_code& cause) const {
  fail("cannot write {}: {}", target_.string(), cause.message());
}

void PendingFile::check_stream() {
  if (stream_) return;
  if (!failure_) failure_ = last_error();
  fail_with(failure_);
}

void PendingFiles::commit() {
  for (PendingFile& file : files_) file.close();
  struct Move {
    fs::path from;
    fs::path to;
  };
  std::vector<Move> moves;
  const auto move = [&](const PendingFile& file, const fs::path& from, const fs::path& to) {
    const std::error_code error = move_file(from, to);
    if (!error) return moves.push_back({from, to});
    for (; !moves.empty(); moves.pop_back()) move_file(moves.back().to, moves.back().from);
    file.fail_with(error);
  };
  for (const PendingFile& file : files_) {
    const fs::path old = file.staging_->place_for_old(file.destination_);
    // Nothing can fail after the last, so it replaces its target in one step. Links may give two files one target.
    if (&file != &files_.back() && is_file(file.destination_) && !is_there(old)) move(file, file.destination_, old);
    move(file, file.temporary_, file.destination_);
  }
  staging_.clear();
  files_.clear();
}

void make_folder(const fs::path& path) {
  if (const auto objection = objection_to_path(path)) fail("cannot make the folder {}: {}", path.string(), *objection);
  if (const std::error_code error = create_folders(path))
    fail("cannot make the folder {}: {}", path.string(), error.message());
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
