#include <ImfChannelList.h>
#include <ImfFrameBuffer.h>
#include <ImfHeader.h>
#include <ImfIO.h>
#include <ImfOutputFile.h>

#include <algorithm>

#include "export/image_writer.hpp"

namespace cellsmith {
namespace {

class ExrStream : public Imf::OStream {
 public:
  explicit ExrStream(PendingFile& file) : Imf::OStream(file.target().string().c_str()), file_(file) {}

  void write(const char* bytes, int size) override { file_.write({bytes, static_cast<size_t>(size)}); }
  std::uint64_t tellp() override { return file_.position(); }
  void seekp(std::uint64_t position) override { file_.seek(position); }

 private:
  PendingFile& file_;
};

class ExrWriter : public ImageWriter {
 public:
  ExrWriter(PendingFile& file, const ImageHeader& header) : stream_(file), row_(header.row_values()) {
    Imf::Header description(header.size.x, header.size.y);
    description.compression() = Imf::ZIP_COMPRESSION;
    Imf::FrameBuffer buffer;
    for (int channel = 0; channel < header.channels; ++channel) {
      const std::string name(1, header.channels == 1 ? 'Y' : "RGBA"[channel]);
      description.channels().insert(name, Imf::Channel(Imf::FLOAT));
      // With no stride between rows, each is read from the same place.
      buffer.insert(
          name, Imf::Slice(Imf::FLOAT, reinterpret_cast<char*>(&row_[channel]), sizeof(float) * header.channels, 0));
    }
    output_ = std::make_unique<Imf::OutputFile>(stream_, description);
    output_->setFrameBuffer(buffer);
  }

  void write(std::span<const float> row) override {
    std::ranges::copy(row, row_.begin());
    output_->writePixels(1);
  }

  /// The destructor writes the table of rows. It hides a failure, which closing the file then reports.
  void finish() override { output_.reset(); }

 private:
  ExrStream stream_;
  std::vector<float> row_;
  std::unique_ptr<Imf::OutputFile> output_;
};

}  // namespace

std::unique_ptr<ImageWriter> open_exr(PendingFile& file, const ImageHeader& header) {
  return std::make_unique<ExrWriter>(file, header);
}

}  // namespace cellsmith
