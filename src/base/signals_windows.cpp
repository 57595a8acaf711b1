#ifdef _WIN32

#include <windows.h>

#include <atomic>

#include "base/signals.hpp"

namespace cellsmith {
namespace {

std::atomic<bool> interrupt_seen = false;

/// Windows calls this on a thread of its own.
BOOL WINAPI note_interrupt(DWORD event) {
  const bool typed = event == CTRL_C_EVENT || event == CTRL_BREAK_EVENT;
  // ExitProcess would wait for the driver to unload.
  if (interrupt_seen.exchange(true) && typed) TerminateProcess(GetCurrentProcess(), STATUS_CONTROL_C_EXIT);
  // When the console is closing, returning would end the process before it has tidied its work.
  if (!typed) Sleep(INFINITE);
  return TRUE;
}

}  // namespace

void survive_file_size_limit() {}

void catch_interrupts() { SetConsoleCtrlHandler(note_interrupt, TRUE); }

bool interrupted() { return interrupt_seen; }

}  // namespace cellsmith

#endif
