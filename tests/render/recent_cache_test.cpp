#include "render/recent_cache.hpp"

#include <gmock/gmock.h>

namespace cellsmith::test {
namespace {

using testing::Pointee;

class FullCache : public testing::Test {
 protected:
  void add(int item, size_t cost = 2) { cache.insert(item, std::make_shared<int>(item), cost); }

  void SetUp() override {
    add(1);
    add(2);
  }

  RecentCache<int> cache{5};
};

TEST_F(FullCache, DropsTheLeastRecentlyUsed) {
  cache.find(1);
  add(3);
  EXPECT_EQ(cache.find(2), nullptr);
  EXPECT_THAT(cache.find(1), Pointee(1));
  EXPECT_THAT(cache.find(3), Pointee(3));
}

TEST_F(FullCache, KeepsWhatIsInUseUntilItIsLetGo) {
  std::shared_ptr<int> held = cache.find(1);
  cache.find(2);
  add(3, 4);
  EXPECT_EQ(cache.cost(), 6);
  EXPECT_EQ(cache.find(2), nullptr);
  held.reset();
  add(4, 1);
  EXPECT_EQ(cache.find(1), nullptr);
  EXPECT_EQ(cache.cost(), 5);
}

TEST_F(FullCache, KeepsOneItemThatIsLargerThanItsBudget) {
  add(3, 9);
  EXPECT_THAT(cache.find(3), Pointee(3));
  EXPECT_EQ(cache.cost(), 9);
}

}  // namespace
}  // namespace cellsmith::test
