#include "render/decoded_image.hpp"

#include <libexif/exif-loader.h>
#include <stb_image.h>

#include <algorithm>
#include <array>
#include <sstream>

#include "base/fail.hpp"
#include "base/png_chunks.hpp"

namespace cellsmith {
namespace {

constexpr int rgba = 4;
constexpr int upright = 1;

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

}  // namespace

DecodedImage::DecodedImage(std::string_view bytes, std::string_view path, int longest_side)
    : stored_(nullptr, stbi_image_free) {
  const auto* data = reinterpret_cast<const stbi_uc*>(bytes.data());
  const auto length = static_cast<int>(bytes.size());
  if (stbi_info_from_memory(data, length, &stored_size_.x, &stored_size_.y, nullptr) == 0)
    fail("{} is not a PNG or JPEG image", path);
  if (std::max(stored_size_.x, stored_size_.y) > longest_side)
    fail("{} is larger than the limit of {} pixels a side", path, longest_side);
  stored_.reset(stbi_load_16_from_memory(data, length, &stored_size_.x, &stored_size_.y, nullptr, rgba));
  if (!stored_) fail("{} is damaged, and cannot be read as an image", path);

  constexpr std::array<Turn, 8> turns{{{false, false, false},
                                       {false, true, false},
                                       {false, true, true},
                                       {false, false, true},
                                       {true, false, false},
                                       {true, false, true},
                                       {true, true, true},
                                       {true, true, false}}};
  turn_ = turns[orientation_of(bytes) - 1];
}

std::vector<std::uint16_t> DecodedImage::row(int y) const {
  const int width = size().x;
  std::vector<std::uint16_t> values(static_cast<size_t>(width) * rgba);
  for (int x = 0; x < width; ++x) {
    glm::ivec2 place = turn_.transposed ? glm::ivec2(y, x) : glm::ivec2(x, y);
    if (turn_.from_right) place.x = stored_size_.x - 1 - place.x;
    if (turn_.from_bottom) place.y = stored_size_.y - 1 - place.y;
    std::copy_n(stored_.get() + (static_cast<size_t>(place.y) * stored_size_.x + place.x) * rgba, rgba,
                &values[static_cast<size_t>(x) * rgba]);
  }
  return values;
}

}  // namespace cellsmith
