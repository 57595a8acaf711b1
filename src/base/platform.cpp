#include "base/platform.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include <atomic>
#include <cerrno>
#include <csignal>
#include <cstdlib>
#include <utility>

#include "base/words.hpp"

namespace cellsmith {
namespace fs = std::filesystem;
namespace {

std::atomic<bool> interrupt_seen = false;

fs::path folder_from_environment(const char* variable) {
  const char* value = std::getenv(variable);
  return value == nullptr ? fs::path() : fs::path(value);
}

}  // namespace

fs::path program_folder() {
  std::error_code ignored;
  return fs::read_symlink("/proc/self/exe", ignored).parent_path();
}

fs::path home_folder() { return folder_from_environment("HOME"); }

fs::path expand_home(std::string_view typed) {
  typed = trim(typed);
  if (typed == "~") return home_folder();
  return typed.starts_with("~/") ? home_folder() / typed.substr(2) : fs::path(typed);
}

fs::path configuration_folder() {
  const fs::path chosen = folder_from_environment("XDG_CONFIG_HOME");
  return (chosen.is_absolute() ? chosen : home_folder() / ".config") / "cellsmith";
}

std::error_code flush_to_disk(const fs::path& path) {
  const int descriptor = open(path.c_str(), O_RDONLY | O_CLOEXEC);
  const bool flushed = descriptor >= 0 && fsync(descriptor) == 0;
  const std::error_code result(flushed ? 0 : errno, std::generic_category());
  if (descriptor >= 0) close(descriptor);
  return result;
}

void survive_file_size_limit() { std::signal(SIGXFSZ, SIG_IGN); }

void catch_interrupts() {
  for (const int signal : {SIGINT, SIGTERM, SIGHUP}) std::signal(signal, [](int) { interrupt_seen = true; });
}

bool interrupted() { return interrupt_seen; }

std::optional<FileLock> FileLock::acquire(const fs::path& path) {
  FileLock lock(open(path.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, S_IRUSR | S_IWUSR));
  if (lock.descriptor_ < 0 || flock(lock.descriptor_, LOCK_EX | LOCK_NB) != 0) return std::nullopt;
  return lock;
}

FileLock::FileLock(FileLock&& other) noexcept : descriptor_(std::exchange(other.descriptor_, -1)) {}

FileLock& FileLock::operator=(FileLock&& other) noexcept {
  std::swap(descriptor_, other.descriptor_);
  return *this;
}

FileLock::~FileLock() {
  if (descriptor_ >= 0) close(descriptor_);
}

}  // namespace cellsmith
