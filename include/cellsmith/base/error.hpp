#pragma once

#include <stdexcept>

namespace cellsmith {

/// Bad input, or a failure of the system. `what()` is worded for the user.
class Error : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

}  // namespace cellsmith
