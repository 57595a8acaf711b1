#include "base/file_lock.hpp"

#include <gtest/gtest.h>

#include "support/files.hpp"

namespace cellsmith::test {
namespace {

TEST(FileLock, HasOneHolderAtATime) {
  const ScratchFolder folder;
  std::optional<FileLock> first = FileLock::acquire(folder / "lock");
  EXPECT_TRUE(first);
  EXPECT_FALSE(FileLock::acquire(folder / "lock"));
  first.reset();
  EXPECT_TRUE(FileLock::acquire(folder / "lock"));
}

}  // namespace
}  // namespace cellsmith::test
