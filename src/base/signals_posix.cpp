#ifndef _WIN32

#include <unistd.h>

#include <atomic>
#include <csignal>

#include "base/signals.hpp"

namespace cellsmith {
namespace {

std::atomic<bool> interrupt_seen = false;

/// Only Ctrl-C is taken as impatience. A closing terminal, or `timeout`, sends its signal twice in one go.
void note_interrupt(int signal) {
  if (!interrupt_seen.exchange(true) || signal != SIGINT) return;
  // A shell stops its own script only if the program died of the signal.
  std::signal(SIGINT, SIG_DFL);
  std::raise(SIGINT);
  // The first process of a container is immune to that.
  _exit(128 + SIGINT);
}

}  // namespace

void survive_file_size_limit() { std::signal(SIGXFSZ, SIG_IGN); }

void catch_interrupts() {
  struct sigaction action {};
  action.sa_handler = note_interrupt;
  action.sa_flags = SA_RESTART | SA_NODEFER;
  sigaction(SIGINT, &action, nullptr);
  sigaction(SIGTERM, &action, nullptr);
  // Under nohup, a hang-up stays ignored.
  if (std::signal(SIGHUP, SIG_IGN) != SIG_IGN) sigaction(SIGHUP, &action, nullptr);
}

bool interrupted() { return interrupt_seen; }

}  // namespace cellsmith

#endif
