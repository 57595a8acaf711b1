#pragma once

#include <rapidcheck.h>

#include <algorithm>
#include <cmath>

#include "cellsmith/document/parameter.hpp"

/// Draws from RapidCheck, so that a failure can be shrunk. They work only while it makes a value.
namespace cellsmith::test {

/// From 0 up to, but not including, `count`.
inline int below(size_t count) {
  return *rc::gen::resize(rc::kNominalSize, rc::gen::inRange(0, static_cast<int>(count)));
}

template <class List>
auto one_of(const List& list) {
  return list[below(list.size())];
}

/// Faults gather at the ends of a range, so each end has one chance in ten.
inline double within(Interval range) {
  constexpr int steps = 999983;
  return std::lerp(range.low, range.high, std::clamp(1.25 * below(steps) / steps - 0.125, 0.0, 1.0));
}

}  // namespace cellsmith::test
