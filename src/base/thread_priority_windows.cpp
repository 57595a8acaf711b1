#ifdef _WIN32

#include <windows.h>

#include "base/thread_priority.hpp"

namespace cellsmith {

void lower_thread_priority() { SetThreadPriority(GetCurrentThread(), THREAD_PRIORITY_BELOW_NORMAL); }

}  // namespace cellsmith

#endif
