#pragma once

#include <functional>

namespace cellsmith::test {

/// Polls until `condition` holds, and gives up only after far longer than any machine needs.
bool eventually(const std::function<bool()>& condition);

/// Likewise, until `value` has been the same for half a second.
bool stops_changing(const std::function<int()>& value);

}  // namespace cellsmith::test
