#pragma once

#include <optional>
#include <string_view>

namespace cellsmith {

struct LogMessage {
  size_t line = 0;  ///< Of the text that was compiled, counted from 1.
  std::string_view text;
};

/// Reads one line of a compiler's log. Mesa writes "0:40(24): error: ...", NVIDIA "0(40) : error ...", and AMD,
/// Intel and Apple "ERROR: 0:40: ...". Nothing if it names no line.
std::optional<LogMessage> read_log_line(std::string_view entry);

/// Whether a line of a log only warns.
bool is_warning(std::string_view entry);

}  // namespace cellsmith
