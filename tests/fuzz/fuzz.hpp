#pragma once

#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <string_view>

#include "cellsmith/base/error.hpp"

namespace cellsmith::fuzz {

/// Each fuzzer defines this. Any input may be refused with an Error; whatever else escapes is a finding.
void try_input(std::string_view input);

inline void require(bool holds, const char* promise) {
  if (holds) return;
  std::fprintf(stderr, "broken: %s\n", promise);
  std::abort();
}

}  // namespace cellsmith::fuzz
