#pragma once

namespace cellsmith {

/// Has the calling thread give way to others while the cores are busy. It does nothing but on Linux and Windows.
void lower_thread_priority();

}  // namespace cellsmith
