#pragma once

#include <fmt/format.h>

#include "cellsmith/base/error.hpp"

namespace cellsmith {

template <class... Args>
[[noreturn]] void fail(fmt::format_string<Args...> message, Args&&... args) {
  throw Error(fmt::format(message, std::forward<Args>(args)...));
}

}  // namespace cellsmith
