#pragma once

#include <gtest/gtest.h>

#include <functional>

#include "support/random_features.hpp"

namespace cellsmith::test {

struct Trials {
  int count;
  int most_layers;
  bool for_rendering;  ///< Keeps numbers within their sliders, and does not spend compilations on shrinking a failure.
  bool extreme = false;     ///< Lets even those use their whole ranges.
  bool for_shader = false;  ///< Leaves out what a generated shader cannot hold.
  Domain domain = Domain::plane;
  std::string source;             ///< Of every noise, unless it is empty.
  std::vector<Feature> features;  ///< Some document shows each, even if that takes more than `count` of them.
};

/// Tries a property on valid documents that are the same on every run. They are made from the
/// descriptors, so every new setting, source and tone step takes part. The property fails by throwing.
/// For other documents, and that many for each, set CELLSMITH_SEEDS to a list such as 2..50.
testing::AssertionResult holds_for_random_documents(const Trials& trials,
                                                    const std::function<void(const Document&)>& property);

}  // namespace cellsmith::test
