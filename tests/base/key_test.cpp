#include "base/key.hpp"

#include <glm/vec2.hpp>
#include <gtest/gtest.h>

#include <map>
#include <set>
#include <vector>

namespace cellsmith::test {
namespace {

struct Inner {
  glm::dvec2 place{0, 0};
  std::optional<int> count;
};

struct Outer {
  Inner inner;
  std::optional<Inner> other;
  std::map<std::string, std::variant<int, unsigned>> values;
  std::vector<std::string> words;
};

TEST(Key, ChangesWithEveryMemberAtAnyDepth) {
  const std::vector<Outer> all{{},
                               {.inner{.place{0, 1}}},
                               {.inner{.count = 0}},
                               {.other = Inner()},
                               {.other = Inner{.count = 1}},
                               {.values{{"a", 1}}},
                               {.values{{"a", 1U}}},
                               {.values{{"b", 1}}},
                               {.words{"ab", "c"}},
                               {.words{"a", "bc"}}};
  std::set<Key> keys;
  for (const Outer& value : all) {
    keys.insert(key_of(value));
    EXPECT_EQ(key_of(Outer(value)), key_of(value));
  }
  EXPECT_EQ(keys.size(), all.size());
}

}  // namespace
}  // namespace cellsmith::test
