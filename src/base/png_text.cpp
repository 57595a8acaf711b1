#include "base/png_text.hpp"

#include <libdeflate.h>

#include <cstdint>
#include <memory>

#include "base/fail.hpp"

namespace cellsmith {
namespace {

std::string take(std::istream& png, size_t count) {
  std::string bytes(count, '\0');
  if (!png.read(bytes.data(), static_cast<std::streamsize>(count))) fail("the PNG is cut short");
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

}  // namespace

bool starts_as_png(std::istream& stream) {
  std::string start(8, '\0');
  return stream.read(start.data(), 8) && start == "\x89PNG\r\n\x1a\n";
}

std::optional<std::string> find_png_text(std::istream& png, std::string_view keyword, size_t limit) {
  if (!starts_as_png(png)) fail("it is not a PNG");
  const std::string opening = std::string(keyword) + '\0';
  while (true) {
    size_t left = take_number(png);
    const std::string type = take(png, 4);
    if (type == "IEND") return std::nullopt;
    if ((type == "tEXt" || type == "zTXt") && left >= opening.size()) {
      left -= opening.size();
      if (take(png, opening.size()) == opening) {
        if (left > limit) refuse_size(limit);
        const std::string body = take(png, left);
        const std::string checked = fmt::format("{}{}{}", type, opening, body);
        if (take_number(png) != libdeflate_crc32(0, checked.data(), checked.size())) refuse_damage();
        // A zTXt spends one byte on naming its method.
        return type == "tEXt" || body.empty() ? body : inflated(std::string_view(body).substr(1), limit);
      }
    }
    png.seekg(static_cast<std::streamoff>(left + 4), std::ios::cur);
  }
}

}  // namespace cellsmith
