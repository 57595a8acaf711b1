#pragma once

#include <istream>
#include <optional>
#include <string>
#include <string_view>

namespace cellsmith {

/// Reads the first eight bytes, and says whether they are a PNG's.
bool starts_as_png(std::istream& stream);

/// The text that a PNG holds under a keyword, in a tEXt or zTXt chunk before or after the pixels, which
/// are skipped unread. Throws Error for a damaged file, or a text of more than `limit` bytes.
std::optional<std::string> find_png_text(std::istream& png, std::string_view keyword, size_t limit);

}  // namespace cellsmith
