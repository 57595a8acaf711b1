#include "fuzz.hpp"

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer fixes the name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, size_t size) {
  try {
    cellsmith::fuzz::try_input({reinterpret_cast<const char*>(data), size});
  } catch (const cellsmith::Error& error) {
    cellsmith::fuzz::require(*error.what() != '\0', "a refusal has a message");
  }
  return 0;
}
