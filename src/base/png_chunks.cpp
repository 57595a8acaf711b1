#include "base/png_chunks.hpp"

#include <libdeflate.h>

#include <algorithm>
#include <array>
#include <cstdint>
#include <memory>

#include "base/fail.hpp"

namespace cellsmith {
namespace {

std::string take(std::istream& png, size_t count) {
  std::string bytes(count, '\0');
  if (!png.read(bytes.data(), static_cast<std::streamsize>(count))) throw PngCutShort();
  return bytes;
}

std::uint32_t take_number(std::istream& png) {
  std::uint32_t number = 0;
  for (const char byte : take(png, 4)) number = number << 8 | static_cast<std::uint8_t>(byte);
  return number;
}

[[noreturn]] void refuse_damage() { fail("the PNG's text is damaged"); }
[[noreturn]] void refuse_size(size_t limit) { fail("the PNG's text is larger than the limit of {} KiB", limit / 1024); }

std::string inflated(std::string_view packed, size_t limit) {
  const std::unique_ptr<libdeflate_decompressor, decltype(&libdeflate_free_decompressor)> decompressor(
      libdeflate_alloc_decompressor(), libdeflate_free_decompressor);
  if (!decompressor) throw std::bad_alloc();
  std::string text(limit, '\0');
  size_t size = 0;
  const libdeflate_result result =
      libdeflate_zlib_decompress(decompressor.get(), packed.data(), packed.size(), text.data(), limit, &size);
  if (result == LIBDEFLATE_INSUFFICIENT_SPACE) refuse_size(limit);
  if (result != LIBDEFLATE_SUCCESS) refuse_damage();
  return text.substr(0, size);
}

std::string big_endian(size_t number) {
  return {static_cast<char>(number >> 24), static_cast<char>(number >> 16), static_cast<char>(number >> 8),
          static_cast<char>(number)};
}

std::uint32_t checksum(std::string_view bytes) { return libdeflate_crc32(0, bytes.data(), bytes.size()); }

struct Chunk {
  std::string type;
  std::string rest;  ///< Its data after the opening.
};

/// The first chunk of one of `types` whose data starts with `opening`.
std::optional<Chunk> find_chunk(std::istream& png, std::initializer_list<std::string_view> types,
                                const std::string& opening, size_t limit) {
  if (!starts_as_png(png)) fail("it is not a PNG");
  while (true) {
    size_t left = take_number(png);
    const std::string type = take(png, 4);
    if (type == "IEND") return std::nullopt;
    if (std::ranges::count(types, type) > 0 && left >= opening.size()) {
      left -= opening.size();
      if (take(png, opening.size()) == opening) {
        if (left > limit) refuse_size(limit);
        std::string rest = take(png, left);
        if (take_number(png) != checksum(fmt::format("{}{}{}", type, opening, rest))) refuse_damage();
        return Chunk{type, std::move(rest)};
      }
    }
    png.seekg(static_cast<std::streamoff>(left + 4), std::ios::cur);
  }
}

}  // namespace

bool starts_as_png(std::istream& stream) {
  std::string start(png_signature.size(), '\0');
  return stream.read(start.data(), std::ssize(start)) && start == png_signature;
}

std::optional<std::string> find_png_chunk(std::istream& png, std::string_view type, size_t limit) {
  const std::optional<Chunk> chunk = find_chunk(png, {type}, "", limit);
  return chunk ? std::optional(chunk->rest) : std::nullopt;
}

std::optional<std::string> find_png_text(std::istream& png, std::string_view keyword, size_t limit) {
  const std::optional<Chunk> chunk = find_chunk(png, {"tEXt", "zTXt"}, std::string(keyword) + '\0', limit);
  if (!chunk) return std::nullopt;
  // A zTXt spends one byte on naming its method.
  return chunk->type == "tEXt" || chunk->rest.empty() ? chunk->rest
                                                      : inflated(std::string_view(chunk->rest).substr(1), limit);
}

std::string png_chunk(std::string_view type, std::string_view data) {
  std::string chunk = big_endian(data.size()).append(type).append(data);
  chunk += big_endian(checksum(std::string_view(chunk).substr(4)));
  return chunk;
}

std::string png_start(int width, int height, int channels, int depth) {
  constexpr std::array<char, 4> color_types{0, 4, 2, 6};
  const std::string layout{static_cast<char>(depth), color_types.at(channels - 1), 0, 0, 0};
  return std::string(png_signature) + png_chunk("IHDR", big_endian(width) + big_endian(height) + layout);
}

std::string png_animation_chunk(int frames) { return png_chunk("acTL", big_endian(frames) + big_endian(0)); }

std::string png_frame_chunk(size_t sequence, int width, int height, int ticks, int ticks_a_second) {
  const std::string area = big_endian(width) + big_endian(height) + big_endian(0) + big_endian(0);
  const std::string delay = big_endian(ticks).substr(2) + big_endian(ticks_a_second).substr(2);
  // One zero leaves the frame in place afterwards, and one has it replace what is there, alpha and all.
  return png_chunk("fcTL", big_endian(sequence) + area + delay + std::string(2, '\0'));
}

std::string png_frame_data_chunk(size_t sequence, std::string_view data) {
  return png_chunk("fdAT", big_endian(sequence).append(data));
}

std::string png_text_chunk(const PngText& text) {
  const std::unique_ptr<libdeflate_compressor, decltype(&libdeflate_free_compressor)> compressor(
      libdeflate_alloc_compressor(1), libdeflate_free_compressor);
  if (!compressor) throw std::bad_alloc();
  std::string packed(libdeflate_zlib_compress_bound(compressor.get(), text.text.size()), '\0');
  packed.resize(
      libdeflate_zlib_compress(compressor.get(), text.text.data(), text.text.size(), packed.data(), packed.size()));
  // One zero ends the keyword, and one names the method.
  return png_chunk("zTXt", text.keyword + std::string(2, '\0') + packed);
}

}  // namespace cellsmith
