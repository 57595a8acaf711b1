#pragma once

#include <memory>

#include "base/files.hpp"
#include "cellsmith/render/image.hpp"

namespace cellsmith {

struct ImageFormat {
  glm::ivec2 size;
  int channels;
  int depth;  ///< Bits for each channel: 8 or 16.
};

/// Encodes an image into a file, a band of rows at a time from the top. Every call may throw Error.
class ImageWriter {
 public:
  virtual ~ImageWriter() = default;
  virtual void write(const Image& band) = 0;
  virtual void finish() = 0;
};

/// The file must outlive the writer.
std::unique_ptr<ImageWriter> open_png(PendingFile& file, const ImageFormat& format);

}  // namespace cellsmith
