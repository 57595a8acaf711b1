#include "base/deflate.hpp"

#include <libdeflate.h>

namespace cellsmith {

Deflater::Deflater() : compressor_(libdeflate_alloc_compressor(1), libdeflate_free_compressor) {
  if (!compressor_) throw std::bad_alloc();
}

size_t Deflater::room_for(size_t size) const { return libdeflate_zlib_compress_bound(compressor_.get(), size); }

size_t Deflater::pack(const void* bytes, size_t size, void* packed) {
  return libdeflate_zlib_compress(compressor_.get(), bytes, size, packed, room_for(size));
}

}  // namespace cellsmith
