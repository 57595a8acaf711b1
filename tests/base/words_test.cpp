#include "base/words.hpp"

#include <gtest/gtest.h>

namespace cellsmith::test {
namespace {

TEST(Words, AreShortenedBetweenLetters) {
  EXPECT_EQ(shortened_to("a石é", 6), "a石é");
  EXPECT_EQ(shortened_to("a石é", 5), "a石");
  EXPECT_EQ(shortened_to("a石é", 3), "a");
  EXPECT_EQ(shortened_to("石", 2), "");
}

TEST(Words, HaveOneSpellingHoweverANameIsTyped) {
  for (const char* typed : {" Stone wall\n", "stone_wall", "STONE-WALL"}) EXPECT_EQ(hyphenated(typed), "stone-wall");
}

}  // namespace
}  // namespace cellsmith::test
