#include "export/format.hpp"

#include <fmt/ranges.h>

#include <vector>

#include "base/fail.hpp"
#include "base/words.hpp"

namespace cellsmith {

const FormatFacts& facts_of(Format format) {
  static const std::array<FormatFacts, all_formats.size()> table{{
      {"PNG, 8 bits", "png", 8, 4, "Lossless, with 256 levels. Every engine reads it."},
      {"PNG, 16 bits", "png", 16, 4, "Lossless, with 65,536 levels."},
      {"OpenEXR, 32 bits", "exr", 32, 4, "Floating point. Colours are linear light."},
      {"TGA, 8 bits", "tga", 8, 4, "Lossless and uncompressed."},
      {"JPEG, 8 bits", "jpg", 8, 3, "Small and lossy, with no alpha."},
      {"Raw, 16 bits", "r16", 16, 1, "Bare little-endian heights, for terrain importers."},
  }};
  return table.at(static_cast<size_t>(format));
}

Format find_format(std::string_view extension, std::optional<int> depth) {
  std::string key = lowercase(trim(extension));
  if (key.starts_with('.')) key.erase(0, 1);
  if (key == "jpeg") key = "jpg";
  std::vector<int> depths;
  for (const Format format : all_formats) {
    const FormatFacts& facts = facts_of(format);
    if (facts.extension != key) continue;
    if (depth.value_or(facts.depth) == facts.depth) return format;
    depths.push_back(facts.depth);
  }
  if (depths.empty()) fail("{} is not a format; use .png, .exr, .tga, .jpg or .r16", in_quotes(extension));
  fail("a .{} file has {} bits for each channel, not {}{}", key, fmt::join(depths, " or "), depth.value_or(0),
       depth == 32 ? "; use .exr" : "");
}

}  // namespace cellsmith
