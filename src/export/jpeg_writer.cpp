// clang-format off
#include <cstdio>  // jpeglib.h uses FILE without including it.
#include <jpeglib.h>
// clang-format on

#include "base/fail.hpp"
#include "export/image_writer.hpp"

namespace cellsmith {
namespace {

struct Compressor : jpeg_compress_struct {
  Compressor() : jpeg_compress_struct{} {
    err = jpeg_std_error(&errors);
    errors.error_exit = [](j_common_ptr failed) {
      std::array<char, JMSG_LENGTH_MAX> message{};
      failed->err->format_message(failed, message.data());
      fail("cannot encode the JPEG: {}", message.data());
    };
    jpeg_create_compress(this);
  }
  ~Compressor() { jpeg_destroy_compress(this); }

  jpeg_error_mgr errors{};
};

class Destination : public jpeg_destination_mgr {
 public:
  explicit Destination(PendingFile& file) : jpeg_destination_mgr{}, file_(file) {
    init_destination = [](j_compress_ptr jpeg) { of(jpeg).flush(0); };
    term_destination = [](j_compress_ptr jpeg) { of(jpeg).flush(capacity - of(jpeg).free_in_buffer); };
    empty_output_buffer = [](j_compress_ptr jpeg) -> boolean {
      of(jpeg).flush(capacity);
      return TRUE;
    };
  }

 private:
  static constexpr size_t capacity = 1 << 16;

  static Destination& of(j_compress_ptr jpeg) { return *static_cast<Destination*>(jpeg->dest); }

  void flush(size_t size) {
    file_.write(as_text({buffer_.data(), size}));
    next_output_byte = buffer_.data();
    free_in_buffer = capacity;
  }

  PendingFile& file_;
  Bytes buffer_ = Bytes(capacity);
};

class JpegWriter : public ImageWriter {
 public:
  JpegWriter(PendingFile& file, const ImageHeader& header) : destination_(file) {
    constexpr int quality = 95;
    jpeg_.dest = &destination_;
    jpeg_.image_width = header.size.x;
    jpeg_.image_height = header.size.y;
    jpeg_.input_components = header.channels;
    jpeg_.in_color_space = header.channels == 1 ? JCS_GRAYSCALE : JCS_RGB;
    jpeg_set_defaults(&jpeg_);
    jpeg_set_quality(&jpeg_, quality, TRUE);
    // Chroma keeps its full resolution, because in normal and packed maps it is the data.
    jpeg_.comp_info[0].h_samp_factor = jpeg_.comp_info[0].v_samp_factor = 1;
    jpeg_start_compress(&jpeg_, TRUE);
  }

  void write(std::span<const float> row) override {
    Bytes bytes = quantised(row, 8);
    JSAMPROW start = bytes.data();
    jpeg_write_scanlines(&jpeg_, &start, 1);
  }

  void finish() override { jpeg_finish_compress(&jpeg_); }

 private:
  Destination destination_;
  Compressor jpeg_;
};

}  // namespace

std::unique_ptr<ImageWriter> open_jpeg(PendingFile& file, const ImageHeader& header) {
  return std::make_unique<JpegWriter>(file, header);
}

}  // namespace cellsmith
