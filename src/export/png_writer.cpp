#include <png.h>
#include <stb_image_write.h>

#include <algorithm>
#include <cstdint>
#include <utility>

#include "base/fail.hpp"
#include "export/image_writer.hpp"

namespace cellsmith {
namespace {

/// Appends the band's values, rounded, with the high byte first as PNG has it.
void quantise(const Image& band, int depth, std::vector<std::uint8_t>& bytes) {
  const float top = depth == 8 ? 255 : 65535;
  size_t at = bytes.size();
  bytes.resize(at + band.values.size() * depth / 8);
  for (const float value : band.values) {
    // NOLINTNEXTLINE(bugprone-incorrect-roundings): never negative, and lround is a library call for each value.
    const auto level = static_cast<int>(std::min(1.0F, std::max(0.0F, value)) * top + 0.5F);
    if (depth == 16) bytes[at++] = static_cast<std::uint8_t>(level >> 8);
    bytes[at++] = static_cast<std::uint8_t>(level);
  }
}

/// The faster of the two, but it holds the whole image and knows only 8 bits.
class StbPngWriter : public ImageWriter {
 public:
  StbPngWriter(PendingFile& file, const ImageFormat& format) : file_(file), format_(format) {}

  void write(const Image& band) override { quantise(band, 8, pixels_); }

  void finish() override {
    // Trying every filter on every row costs more than all the rest, and Up nearly always wins.
    [[maybe_unused]] static const int filter = stbi_write_force_png_filter = 2;
    std::string encoded;
    const auto collect = [](void* into, void* bytes, int size) {
      static_cast<std::string*>(into)->append(static_cast<char*>(bytes), size);
    };
    if (stbi_write_png_to_func(collect, &encoded, format_.size.x, format_.size.y, format_.channels, pixels_.data(),
                               0) == 0) {
      fail("cannot write {}: out of memory", file_.target().string());
    }
    file_.write(encoded);
  }

 private:
  PendingFile& file_;
  ImageFormat format_;
  std::vector<std::uint8_t> pixels_;
};

/// Holds one band at a time.
class StreamingPngWriter : public ImageWriter {
 public:
  StreamingPngWriter(PendingFile& file, const ImageFormat& format) : format_(format) {
    png_set_write_fn(
        png_, &file,
        [](png_structp png, png_bytep bytes, size_t size) {
          static_cast<PendingFile*>(png_get_io_ptr(png))->write({reinterpret_cast<char*>(bytes), size});
        },
        [](png_structp) {});
    png_set_IHDR(png_, info_, format.size.x, format.size.y, format.depth,
                 format.channels == 1 ? PNG_COLOR_TYPE_GRAY : PNG_COLOR_TYPE_RGB, PNG_INTERLACE_NONE,
                 PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
    png_set_filter(png_, 0, PNG_FILTER_UP);
    png_set_compression_level(png_, 1);
  }
  ~StreamingPngWriter() override { png_destroy_write_struct(&png_, &info_); }

  void write(const Image& band) override {
    if (!std::exchange(started_, true)) png_write_info(png_, info_);
    std::vector<std::uint8_t> bytes;
    quantise(band, format_.depth, bytes);
    for (int row = 0; row < band.size.y; ++row) png_write_row(png_, &bytes[band.index(0, row) * format_.depth / 8]);
  }

  void finish() override { png_write_end(png_, nullptr); }

 private:
  ImageFormat format_;
  bool started_ = false;
  png_structp png_ = png_create_write_struct(
      PNG_LIBPNG_VER_STRING, nullptr,
      [](png_structp, const char* message) { fail("cannot encode the PNG: {}", message); }, nullptr);
  png_infop info_ = png_create_info_struct(png_);
};

}  // namespace

std::unique_ptr<ImageWriter> open_png(PendingFile& file, const ImageFormat& format) {
  constexpr int most_pixels_held = 4096 * 4096;
  if (format.depth == 8 && format.size.x * format.size.y <= most_pixels_held)
    return std::make_unique<StbPngWriter>(file, format);
  return std::make_unique<StreamingPngWriter>(file, format);
}

}  // namespace cellsmith
