#include "editor/view/compile_queue.hpp"

#include <gmock/gmock.h>

#include <new>

namespace cellsmith::test {
namespace {

using editor::CompileQueue;
using editor::Need;

class Compiling : public testing::Test {
 protected:
  CompileQueue::Task noting(Key key) {
    return {key, [this, key] { ran.push_back(key); }};
  }

  size_t remaining() const { return queue.remaining(Need::range, Need::histogram); }

  CompileQueue queue;
  CompileQueue::Task last{99, [this] { queue.stop(); }};
  std::vector<Key> ran;
};

TEST_F(Compiling, OutlivesWhateverATaskThrows) {
  queue.replace(Need::draft, {{1, [] { throw std::bad_alloc(); }}, {2, [] { throw 7; }}, last});
  EXPECT_EQ(remaining(), 3);
  queue.serve([] {});
  EXPECT_EQ(remaining(), 0);
}

TEST_F(Compiling, RunsEachKeyOnceAndDropsWhatIsNoLongerWanted) {
  const auto ask_again = [&] {
    queue.replace(Need::draft, {noting(1), noting(2), noting(4), noting(4), last});
    EXPECT_EQ(remaining(), 3);
  };
  queue.replace(Need::draft, {noting(1), {2, ask_again}, noting(3)});
  queue.serve([] {});
  EXPECT_THAT(ran, testing::ElementsAre(1, 4));
}

TEST_F(Compiling, TakesTheMostUrgentFirstAndCountsItForEveryNeed) {
  queue.replace(Need::thumbnail, {noting(1), noting(2), last});
  queue.replace(Need::draft, {noting(3), noting(4)});
  queue.replace(Need::selected_layer, {noting(2), noting(4)});
  EXPECT_EQ(queue.remaining(Need::selected_layer, Need::draft), 3);
  queue.serve([] {});
  EXPECT_THAT(ran, testing::ElementsAre(2, 4, 3, 1));
}

}  // namespace
}  // namespace cellsmith::test
