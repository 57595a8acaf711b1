#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>

#include "cellsmith/document/export_setup.hpp"

namespace cellsmith {

inline constexpr std::array all_formats{Format::png8,  Format::png16, Format::exr,   Format::tga,
                                        Format::jpeg,  Format::r16,   Format::raw,   Format::dds8,
                                        Format::dds16, Format::ktx8,  Format::ktx16, Format::gif};

struct FormatFacts {
  std::string label;
  std::string extension;  ///< Without the dot.
  int depth;              ///< Bits for each channel.
  int most_channels;
  std::string help;
};

const FormatFacts& facts_of(Format format);

inline bool is_png(Format format) { return format == Format::png8 || format == Format::png16; }

inline bool is_raw(Format format) { return format == Format::r16 || format == Format::raw; }
inline bool is_dds(Format format) { return format == Format::dds8 || format == Format::dds16; }

/// Ready for a graphics card, with mipmaps.
inline bool is_texture(Format format) { return is_dds(format) || format == Format::ktx8 || format == Format::ktx16; }

/// Whether it holds slices or faces one after another. Any other needs them on a sheet.
inline bool stacks(Format format) { return is_raw(format) || is_texture(format); }

/// Whether one file can hold a loop, and play it.
inline bool plays(Format format) { return is_png(format) || format == Format::gif; }

/// Whether it must see all of its colours before it can store any, so that its pictures are drawn twice.
inline bool has_palette(Format format) { return format == Format::gif; }

/// Whether a colour in it is linear light, and not sRGB. No texture format of 16 bits is sRGB.
bool stores_light(Format format);

/// The same kind of file at 16 bits or more, or else a PNG: what suits a height beside images of `format`.
/// A GIF is for looking at, and has GIFs beside it.
Format deep_format(Format format);

/// Whether it is "gif" or "apng", either of which asks for a file that plays. It is taken as `find_format` takes it.
bool names_animation(std::string_view extension);

/// Whether any format has it. Likewise.
bool names_format(std::string_view extension);

/// Takes the extension in any letter case, with or without its dot. With no depth, it has the least that it can.
/// Throws Error for an unknown extension, or a depth that it does not have.
Format find_format(std::string_view extension, std::optional<int> depth = {});

}  // namespace cellsmith
