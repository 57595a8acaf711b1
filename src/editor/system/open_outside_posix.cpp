#ifndef _WIN32

#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <string>
#include <thread>

#include "editor/system/open_outside.hpp"

#ifdef __APPLE__
extern char** environ;
#endif

namespace cellsmith::editor {

bool open_outside(const std::filesystem::path& file) {
#ifdef __APPLE__
  std::string opener = "open";
#else
  std::string opener = "xdg-open";
#endif
  std::string path = file.string();
  const std::array<char*, 3> words{opener.data(), path.data(), nullptr};
  // In a group of its own, a browser outlives a Ctrl-C that is meant for the editor.
  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP);
  pid_t child = 0;
  const bool started = posix_spawnp(&child, opener.c_str(), nullptr, &attributes, words.data(), environ) == 0;
  posix_spawnattr_destroy(&attributes);
  if (started) std::thread([child] { waitpid(child, nullptr, 0); }).detach();
  return started;
}

}  // namespace cellsmith::editor

#endif
