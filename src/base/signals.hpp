#pragma once

/// What would end the process before it had tidied its work.
namespace cellsmith {

/// Makes a write past the file-size limit fail with an error, where it would end the process.
void survive_file_size_limit();

/// From now on, Ctrl-C and a request to terminate only set the flag below, so that work can be tidied first.
/// Once it is set, Ctrl-C ends the process at once.
void catch_interrupts();
bool interrupted();

}  // namespace cellsmith
