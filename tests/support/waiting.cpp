#include "support/waiting.hpp"

#include <chrono>
#include <thread>
#include <utility>

namespace cellsmith::test {

bool eventually(const std::function<bool()>& condition) {
  for (int tries = 0; tries < 6000; ++tries) {
    if (condition()) return true;
    std::this_thread::sleep_for(std::chrono::milliseconds(15));
  }
  return false;
}

bool stops_changing(const std::function<int()>& value) {
  int last = value();
  int same = 0;
  return eventually([&] {
    const int latest = value();
    same = std::exchange(last, latest) == latest ? same + 1 : 0;
    return same > 33;
  });
}

}  // namespace cellsmith::test
