#include <png.h>

#include <algorithm>
#include <functional>

#include "base/deflate.hpp"
#include "base/fail.hpp"
#include "export/image_writer.hpp"

namespace cellsmith {
namespace {

bool is_held_whole(const ImageHeader& header) {
  constexpr size_t most_bytes_held = 4096 * 4096 * 4;
  return header.row_values() * header.size.y * facts_of(header.format).depth / 8 <= most_bytes_held;
}

/// A PNG file, written as far as its first row.
class PngStart {
 public:
  PngStart(PendingFile& file, const ImageHeader& header) {
    constexpr std::array types{PNG_COLOR_TYPE_GRAY, PNG_COLOR_TYPE_GA, PNG_COLOR_TYPE_RGB, PNG_COLOR_TYPE_RGBA};
    png_set_write_fn(
        png(), &file,
        [](png_structp png, png_bytep bytes, size_t size) {
          static_cast<PendingFile*>(png_get_io_ptr(png))->write(as_text({bytes, size}));
        },
        [](png_structp) {});
    png_set_IHDR(png(), structs_.info, header.size.x, header.size.y, facts_of(header.format).depth,
                 types.at(header.channels - 1), PNG_INTERLACE_NONE, PNG_COMPRESSION_TYPE_DEFAULT,
                 PNG_FILTER_TYPE_DEFAULT);
    png_write_info(png(), structs_.info);
    for (const PngText& text : header.texts) file.write(png_text_chunk(text));
  }

  png_structp png() const { return structs_.png; }

 private:
  struct Structs {
    ~Structs() { png_destroy_write_struct(&png, &info); }

    png_structp png = png_create_write_struct(
        PNG_LIBPNG_VER_STRING, nullptr,
        [](png_structp, const char* message) { fail("cannot encode the PNG: {}", message); }, nullptr);
    png_infop info = png_create_info_struct(png);
  };

  Structs structs_;
};

/// Holds the whole image, because libdeflate, which is much faster than zlib, cannot stream.
class WholePngWriter : public ImageWriter {
 public:
  WholePngWriter(PendingFile& file, const ImageHeader& header)
      : start_(file, header), depth_(facts_of(header.format).depth), above_(header.row_values() * depth_ / 8) {
    filtered_.reserve((above_.size() + 1) * header.size.y);
  }

  void write(std::span<const float> row) override {
    Bytes bytes = quantised(row, depth_);
    std::transform(bytes.begin(), bytes.end(), above_.begin(), above_.begin(), std::minus<std::uint8_t>());
    filtered_.push_back(PNG_FILTER_VALUE_UP);
    filtered_.insert(filtered_.end(), above_.begin(), above_.end());
    above_ = std::move(bytes);
  }

  void finish() override {
    Deflater deflater;
    const auto packed = std::make_unique_for_overwrite<png_byte[]>(deflater.room_for(filtered_.size()));
    const size_t size = deflater.pack(filtered_.data(), filtered_.size(), packed.get());
    png_write_chunk(start_.png(), reinterpret_cast<png_const_bytep>("IDAT"), packed.get(), size);
    png_write_chunk(start_.png(), reinterpret_cast<png_const_bytep>("IEND"), nullptr, 0);
  }

 private:
  PngStart start_;
  int depth_;
  Bytes above_;
  Bytes filtered_;
};

/// Holds one row at a time.
class StreamingPngWriter : public ImageWriter {
 public:
  StreamingPngWriter(PendingFile& file, const ImageHeader& header)
      : start_(file, header), depth_(facts_of(header.format).depth) {
    constexpr int fastest_level = 1;
    png_set_filter(start_.png(), 0, PNG_FILTER_UP);
    png_set_compression_level(start_.png(), fastest_level);
  }

  void write(std::span<const float> row) override { png_write_row(start_.png(), quantised(row, depth_).data()); }
  void finish() override { png_write_end(start_.png(), nullptr); }

 private:
  PngStart start_;
  int depth_;
};

}  // namespace

std::unique_ptr<ImageWriter> open_png_through_libpng(PendingFile& file, const ImageHeader& header) {
  if (is_held_whole(header)) return std::make_unique<WholePngWriter>(file, header);
  return std::make_unique<StreamingPngWriter>(file, header);
}

std::unique_ptr<ImageWriter> open_png(PendingFile& file, const ImageHeader& header) {
  return header.format == Format::png8 && is_held_whole(header) ? open_png_through_stb(file, header)
                                                                : open_png_through_libpng(file, header);
}

}  // namespace cellsmith
