#include "base/signals.hpp"

#include <gtest/gtest.h>

#include <csignal>
#include <cstdlib>

namespace cellsmith::test {
namespace {

constexpr int noticed = 10;
constexpr int unnoticed = 11;

/// Never looks at the flag between the signals, as a program inside the driver cannot.
void receive(std::initializer_list<int> signals, void (*hang_up_before)(int) = SIG_DFL) {
  std::signal(SIGHUP, hang_up_before);
  catch_interrupts();
  for (const int signal : signals) std::raise(signal);
  std::_Exit(interrupted() ? noticed : unnoticed);
}

TEST(InterruptsDeathTest, TheFirstOnlyAsks) {
  EXPECT_EXIT(receive({}), testing::ExitedWithCode(unnoticed), "");
  for (const int signal : {SIGINT, SIGTERM, SIGHUP})
    EXPECT_EXIT(receive({signal}), testing::ExitedWithCode(noticed), "");
}

TEST(InterruptsDeathTest, CtrlCAfterAnyOfThemEndsTheProcess) {
  for (const int signal : {SIGINT, SIGTERM, SIGHUP})
    EXPECT_EXIT(receive({signal, SIGINT}), testing::KilledBySignal(SIGINT), "");
}

TEST(InterruptsDeathTest, ALogoutLeavesTimeToKeepTheWork) {
  EXPECT_EXIT(receive({SIGHUP, SIGHUP, SIGTERM, SIGTERM}), testing::ExitedWithCode(noticed), "");
}

TEST(InterruptsDeathTest, AHangUpStaysIgnoredUnderNohup) {
  EXPECT_EXIT(receive({SIGHUP}, SIG_IGN), testing::ExitedWithCode(unnoticed), "");
}

}  // namespace
}  // namespace cellsmith::test
