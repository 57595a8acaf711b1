#include "image/decoded_image.hpp"

#include <libexif/exif-loader.h>
#include <stb_image.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <new>
#include <sstream>

#include "base/fail.hpp"
#include "base/png_chunks.hpp"
#include "image/exr_reader.hpp"
#include "image/jpeg_reader.hpp"

namespace cellsmith {
namespace {

constexpr int rgba = 4;
constexpr int upright = 1;
constexpr std::uint16_t top_level = 65535;

using Exif = std::unique_ptr<ExifData, decltype(&exif_data_unref)>;

Exif exif_of_jpeg(std::string_view bytes) {
  // Unlike exif_data_new_from_data, the loader looks past comments and tables. It does not write to its input.
  const std::unique_ptr<ExifLoader, decltype(&exif_loader_unref)> loader(exif_loader_new(), exif_loader_unref);
  exif_loader_write(loader.get(), reinterpret_cast<unsigned char*>(const_cast<char*>(bytes.data())),
                    static_cast<unsigned>(bytes.size()));
  return {exif_loader_get_data(loader.get()), exif_data_unref};
}

Exif exif_of_png(std::string_view bytes) try {
  std::istringstream png{std::string(bytes)};
  const std::string data = std::string("Exif\0\0", 6) + find_png_chunk(png, "eXIf", bytes.size()).value_or("");
  return {
      exif_data_new_from_data(reinterpret_cast<const unsigned char*>(data.data()), static_cast<unsigned>(data.size())),
      exif_data_unref};
} catch (const Error&) {
  // A damaged tag does not spoil sound pixels.
  return {nullptr, exif_data_unref};
}

/// From 1 to 8.
int orientation_of(std::string_view bytes) {
  const Exif exif = bytes.starts_with(png_signature) ? exif_of_png(bytes) : exif_of_jpeg(bytes);
  if (!exif) return upright;
  // The next directory is the thumbnail's, which has a tag of its own.
  const ExifEntry* tag = exif_content_get_entry(exif->ifd[EXIF_IFD_0], EXIF_TAG_ORIENTATION);
  if (tag == nullptr || tag->format != EXIF_FORMAT_SHORT || tag->size < 2) return upright;
  const int orientation = exif_get_short(tag->data, exif_data_get_byte_order(exif.get()));
  return orientation >= 1 && orientation <= 8 ? orientation : upright;
}

/// stb_image reads a TGA that is cut short as if it went on.
bool is_short_tga(std::string_view bytes) {
  constexpr size_t header_bytes = 18;
  if (bytes.size() < header_bytes) return true;
  const auto byte = [&](size_t at) -> size_t { return static_cast<unsigned char>(bytes[at]); };
  const auto word = [&](size_t at) { return byte(at) + 256 * byte(at + 1); };
  // No other kind of image starts with a second byte of 0 or 1.
  if (byte(1) > 1) return false;
  const size_t pixel_bytes = (byte(16) + 7) / 8;
  const bool run_length = byte(2) >= 8;
  size_t at = header_bytes + byte(0) + byte(1) * word(5) * ((byte(7) + 7) / 8);
  size_t left = word(12) * word(14);
  while (run_length && left > 0 && at < bytes.size()) {
    const size_t pixels = std::min(byte(at) % 128 + 1, left);
    at += 1 + pixel_bytes * (byte(at) >= 128 ? 1 : pixels);
    left -= pixels;
  }
  return run_length ? left > 0 || at > bytes.size() : at + left * pixel_bytes > bytes.size();
}

/// stb_image gives the same answer for a huge image as for a damaged one.
void check_png_size(std::string_view bytes, std::string_view path, int longest_side) {
  constexpr size_t width_at = 16;
  if (!bytes.starts_with(png_signature) || bytes.size() < width_at + 8) return;
  glm::vec<2, std::int64_t> size(0);
  for (int i = 0; i < 8; ++i) size[i / 4] = 256 * size[i / 4] + static_cast<unsigned char>(bytes[width_at + i]);
  check_image_size(size, path, longest_side);
}

}  // namespace

glm::ivec2 upright_size(std::string_view bytes) {
  constexpr int first_transposed = 5;
  if (bytes.starts_with(exr_signature)) return exr_size(bytes);
  glm::ivec2 size(1);
  stbi_info_from_memory(reinterpret_cast<const stbi_uc*>(bytes.data()), static_cast<int>(bytes.size()), &size.x,
                        &size.y, nullptr);
  return orientation_of(bytes) >= first_transposed ? glm::ivec2(size.y, size.x) : size;
}

void check_image_size(glm::vec<2, std::int64_t> size, std::string_view path, int longest_side) {
  if (std::max(size.x, size.y) > longest_side)
    fail("{} is larger than the limit of {} pixels a side: it is {} x {}", path, longest_side, size.x, size.y);
}

DecodedImage::DecodedImage(std::string_view bytes, std::string_view path, int longest_side,
                           std::optional<int> enough_side)
    : levels_(nullptr, stbi_image_free) {
  if (bytes.starts_with(exr_signature)) {
    ExrPixels exr = read_exr(bytes, path, longest_side);
    facts_ = exr.facts;
    stored_size_ = facts_.size;
    floats_ = std::move(exr.pixels);
  } else {
    const bool reduced = enough_side && bytes.starts_with(jpeg_signature) && decode_reduced(bytes, path, *enough_side);
    if (!reduced) decode_levels(bytes, path, longest_side);
    turn_upright(bytes);
  }
}

bool DecodedImage::decode_reduced(std::string_view bytes, std::string_view path, int enough_side) {
  const std::optional<JpegPixels> jpeg = read_reduced_jpeg(bytes, path, enough_side);
  if (!jpeg) return false;
  stored_size_ = jpeg->size;
  facts_.grey = jpeg->channels == 1;
  const size_t pixels = static_cast<size_t>(stored_size_.x) * stored_size_.y;
  levels_ = {static_cast<std::uint16_t*>(std::malloc(pixels * rgba * sizeof(std::uint16_t))), std::free};
  if (!levels_) throw std::bad_alloc();
  std::uint16_t* level = levels_.get();
  const std::uint8_t* stored = jpeg->bytes.data();
  for (size_t pixel = 0; pixel < pixels; ++pixel, stored += jpeg->channels) {
    for (int channel = 0; channel < 3; ++channel)
      *level++ = static_cast<std::uint16_t>(stored[channel % jpeg->channels] * (top_level / 255));
    *level++ = top_level;
  }
  return true;
}

void DecodedImage::decode_levels(std::string_view bytes, std::string_view path, int longest_side) {
  const auto* data = reinterpret_cast<const stbi_uc*>(bytes.data());
  const auto length = static_cast<int>(bytes.size());
  int channels = 0;
  check_png_size(bytes, path, longest_side);
  // stb_image knows other formats too. It takes some with no pixels, and may never reach the end of an HDR image.
  if (stbi_is_hdr_from_memory(data, length) == 0 &&
      stbi_info_from_memory(data, length, &stored_size_.x, &stored_size_.y, &channels) != 0) {
    if (std::min(stored_size_.x, stored_size_.y) < 1) fail("{} is damaged, and has no pixels", path);
    check_image_size(stored_size_, path, longest_side);
  } else if (!bytes.starts_with(png_signature) && !bytes.starts_with(jpeg_signature)) {
    fail("{} is {}", path, bytes.empty() ? "empty" : "not a PNG, JPEG, TGA or EXR image");
  }
  if (!is_short_tga(bytes))
    levels_.reset(stbi_load_16_from_memory(data, length, &stored_size_.x, &stored_size_.y, &channels, rgba));
  if (!levels_) fail("{} is damaged or cut short, and cannot be read as an image", path);
  facts_.grey = channels <= 2;
  const size_t values = static_cast<size_t>(stored_size_.x) * stored_size_.y * rgba;
  for (size_t at = rgba - 1; at < values && !facts_.translucent; at += rgba)
    facts_.translucent = levels_.get()[at] < top_level;
}

void DecodedImage::turn_upright(std::string_view bytes) {
  constexpr std::array<Orientation, 8> turns{{{false, false, false},
                                              {false, true, false},
                                              {false, true, true},
                                              {false, false, true},
                                              {true, false, false},
                                              {true, false, true},
                                              {true, true, true},
                                              {true, true, false}}};
  orientation_ = turns[orientation_of(bytes) - 1];
  facts_.size = orientation_.transposed ? glm::ivec2(stored_size_.y, stored_size_.x) : stored_size_;
}

size_t DecodedImage::bytes() const {
  return static_cast<size_t>(stored_size_.x) * stored_size_.y * rgba *
         (levels_ ? sizeof(std::uint16_t) : sizeof(float));
}

PixelRow DecodedImage::row(int y) const {
  PixelRow pixels(size().x);
  for (int x = 0; x < size().x; ++x) {
    glm::ivec2 place = orientation_.transposed ? glm::ivec2(y, x) : glm::ivec2(x, y);
    if (orientation_.from_right) place.x = stored_size_.x - 1 - place.x;
    if (orientation_.from_bottom) place.y = stored_size_.y - 1 - place.y;
    const size_t index = static_cast<size_t>(place.y) * stored_size_.x + place.x;
    const std::uint16_t* stored = levels_ ? levels_.get() + index * rgba : nullptr;
    pixels[x] = levels_ ? glm::vec4(stored[0], stored[1], stored[2], stored[3]) / float{top_level} : floats_[index];
  }
  return pixels;
}

}  // namespace cellsmith
