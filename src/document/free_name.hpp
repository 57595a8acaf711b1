#pragma once

#include <functional>
#include <string>
#include <string_view>

namespace cellsmith {

/// "stones" for "stones 2", and for "stones".
std::string name_stem(std::string_view name);

/// `name` unless it is taken, and then the first of "STEM 2", "STEM 3" and so on that is not. A stem is cut if the
/// number would take it past the limit of a text.
std::string free_name(std::string name, const std::function<bool(const std::string&)>& taken);

}  // namespace cellsmith
