#pragma once

#include <memory>

struct libdeflate_compressor;

namespace cellsmith {

/// Compresses a whole buffer into a zlib stream, with libdeflate at its fastest level.
class Deflater {
 public:
  Deflater();

  /// The most bytes that `size` bytes can become.
  size_t room_for(size_t size) const;

  /// Returns how many bytes it put in `packed`, which must have `room_for` the input.
  size_t pack(const void* bytes, size_t size, void* packed);

 private:
  std::unique_ptr<libdeflate_compressor, void (*)(libdeflate_compressor*)> compressor_;
};

}  // namespace cellsmith
