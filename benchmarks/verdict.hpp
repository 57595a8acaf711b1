#pragma once

namespace cellsmith {

/// What opens the line of a target.
inline const char* verdict(bool met) { return met ? "met" : "MISSED"; }

}  // namespace cellsmith
