#pragma once

#include <string>
#include <string_view>

namespace cellsmith {

/// As RFC 4648 has it, with padding.
std::string base64(std::string_view bytes);

}  // namespace cellsmith
