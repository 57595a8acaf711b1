#pragma once

#include <string>
#include <string_view>

namespace cellsmith {

/// Words for why the parser refused `text`, having read `bytes_read` of it: what the text is instead, or the place of
/// the slip and how to mend it.
std::string json_fault(std::string_view text, size_t bytes_read);

}  // namespace cellsmith
