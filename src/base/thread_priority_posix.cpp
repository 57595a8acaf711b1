#ifndef _WIN32

#include <sys/resource.h>

#include "base/thread_priority.hpp"

namespace cellsmith {

void lower_thread_priority() {
#ifdef __linux__
  // Only here is this a thread's and not the process's. Five steps leave it a third of another's share.
  setpriority(PRIO_PROCESS, 0, getpriority(PRIO_PROCESS, 0) + 5);
#endif
}

}  // namespace cellsmith

#endif
