#include "editor/model/value_spread.hpp"

#include <gtest/gtest.h>

namespace cellsmith::editor {
namespace {

TEST(Histogram, CoversValuesPastOneAndItsBulkIgnoresAStray) {
  std::vector<float> values{3};
  for (int i = 0; i < 2000; ++i) values.push_back(0.25F + 0.25F * static_cast<float>(i) / 2000);
  const Histogram histogram = histogram_of(ValueSpread(values));
  EXPECT_EQ(histogram.span, (Interval{0, 3}));
  EXPECT_NEAR(histogram.bulk.low, 0.25, 0.002);
  EXPECT_NEAR(histogram.bulk.high, 0.5, 0.002);
  EXPECT_EQ(histogram.bars[0], 0);
  EXPECT_GT(histogram.bars[7], 0.9);
}

}  // namespace
}  // namespace cellsmith::editor
