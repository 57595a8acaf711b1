#include "export/format.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <vector>

#include "base/fail.hpp"
#include "base/words.hpp"

namespace cellsmith {
namespace {

std::string bare_extension(std::string_view extension) {
  const std::string key = lowercase(trim(extension));
  return key.starts_with('.') ? key.substr(1) : key;
}

/// As `FormatFacts` spells it.
std::string usual_spelling(std::string_view extension) {
  const std::string key = bare_extension(extension);
  return key == "apng" ? "png" : key == "jpeg" ? "jpg" : key;
}

}  // namespace

const FormatFacts& facts_of(Format format) {
  static const std::array<FormatFacts, all_formats.size()> table{{
      {"PNG, 8 bits", "png", 8, 4, "Lossless, with 256 levels. Every engine reads it."},
      {"PNG, 16 bits", "png", 16, 4, "Lossless, with 65,536 levels."},
      {"OpenEXR, 32 bits", "exr", 32, 4, "Floating point. Colours are linear light."},
      {"TGA, 8 bits", "tga", 8, 4, "Lossless and uncompressed."},
      {"JPEG, 8 bits", "jpg", 8, 3, "Small and lossy, with no alpha."},
      {"Raw .r16, 16 bits", "r16", 16, 1, "Bare little-endian heights, for terrain importers."},
      {"Raw .raw, 16 bits", "raw", 16, 4, "Bare little-endian values, of any channels. Unity's terrains take it."},
      {"DDS, 8 bits", "dds", 8, 4, "Direct3D's texture file: flat, 3D or a cube map, with mipmaps."},
      {"DDS, 16 bits", "dds", 16, 4, "Direct3D's texture file, with 65,536 levels. Colours are linear light."},
      {"KTX2, 8 bits", "ktx2", 8, 4, "Khronos's texture file: flat, 3D or a cube map, with mipmaps."},
      {"KTX2, 16 bits", "ktx2", 16, 4, "Khronos's texture file, with 65,536 levels. Colours are linear light."},
      {"GIF, 256 colours", "gif", 8, 4, "Plays a loop almost anywhere. A pixel is either opaque or clear."},
  }};
  return table.at(static_cast<size_t>(format));
}

bool stores_light(Format format) { return format == Format::exr || (is_texture(format) && facts_of(format).depth > 8); }

Format deep_format(Format format) {
  if (facts_of(format).depth >= 16 || format == Format::gif) return format;
  return is_texture(format) ? find_format(facts_of(format).extension, 16) : Format::png16;
}

bool names_animation(std::string_view extension) {
  const std::string key = bare_extension(extension);
  return key == "gif" || key == "apng";
}

bool names_format(std::string_view extension) {
  const std::string key = usual_spelling(extension);
  return std::ranges::any_of(all_formats, [&](Format format) { return facts_of(format).extension == key; });
}

Format find_format(std::string_view extension, std::optional<int> depth) {
  const std::string key = usual_spelling(extension);
  std::vector<int> depths;
  for (const Format format : all_formats) {
    const FormatFacts& facts = facts_of(format);
    if (facts.extension != key) continue;
    if (depth.value_or(facts.depth) == facts.depth) return format;
    depths.push_back(facts.depth);
  }
  if (depths.empty())
    fail("{} is not a format; use .png, .exr, .tga, .jpg, .r16, .raw, .dds, .ktx2, .gif or .apng",
         in_quotes(extension));
  fail("a .{} file has {} bits for each channel, not {}{}", key, fmt::join(depths, " or "), depth.value_or(0),
       depth == 32 ? "; use .exr" : "");
}

}  // namespace cellsmith
