#include "editor/view/compile_queue.hpp"

#include <gmock/gmock.h>

#include <new>

namespace cellsmith::test {
namespace {

using editor::CompileQueue;

TEST(CompileQueue, OutlivesWhateverATaskThrows) {
  CompileQueue queue;
  queue.replace({{1, [] { throw std::bad_alloc(); }}, {2, [] { throw 7; }}, {3, [&] { queue.stop(); }}});
  EXPECT_EQ(queue.remaining(), 3);
  queue.serve([] {});
  EXPECT_EQ(queue.remaining(), 0);
}

TEST(CompileQueue, RunsEachKeyOnceAndDropsWhatIsNoLongerWanted) {
  CompileQueue queue;
  std::vector<Key> ran;
  const auto noting = [&](Key key) { return CompileQueue::Task{key, [&ran, key] { ran.push_back(key); }}; };
  const auto ask_again = [&] {
    queue.replace({noting(1), noting(2), noting(4), noting(4), {5, [&] { queue.stop(); }}});
    EXPECT_EQ(queue.remaining(), 3);
  };
  queue.replace({noting(1), {2, ask_again}, noting(3)});
  queue.serve([] {});
  EXPECT_THAT(ran, testing::ElementsAre(1, 4));
}

}  // namespace
}  // namespace cellsmith::test
