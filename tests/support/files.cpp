#include "support/files.hpp"

#include <png.h>

#include <algorithm>
#include <cstring>
#include <limits>

#include "base/fail.hpp"
#include "base/files.hpp"

namespace cellsmith::test {
namespace fs = std::filesystem;
namespace {

struct PngReader {
  ~PngReader() { png_destroy_read_struct(&png, &info, nullptr); }

  png_structp png = png_create_read_struct(
      PNG_LIBPNG_VER_STRING, nullptr, [](png_structp, const char* message) { fail("bad PNG: {}", message); }, nullptr);
  png_infop info = png_create_info_struct(png);
};

void take_bytes(png_structp png, png_bytep into, size_t count) {
  auto& rest = *static_cast<std::string_view*>(png_get_io_ptr(png));
  if (count > rest.size()) png_error(png, "it ends early");
  std::memcpy(into, rest.data(), count);
  rest.remove_prefix(count);
}

/// After the signature, each chunk is a length, a type, that many bytes and a checksum.
std::vector<std::string> chunk_types(const std::string& bytes) {
  std::vector<std::string> types;
  for (size_t at = 8; at + 12 <= bytes.size();
       at += 12 + png_get_uint_32(reinterpret_cast<png_const_bytep>(&bytes[at])))
    types.push_back(bytes.substr(at + 4, 4));
  return types;
}

}  // namespace

ScratchFolder::ScratchFolder() : path_(fs::temp_directory_path() / ("cellsmith-test-" + unique_name())) {
  fs::create_directory(path_);
}

ScratchFolder::~ScratchFolder() {
  std::error_code ignored;
  fs::remove_all(path_, ignored);
}

fs::path ScratchFolder::write(const fs::path& name, std::string_view bytes) const {
  fs::path file = path_ / name;
  fs::create_directories(file.parent_path());
  std::ofstream(file, std::ios::binary) << bytes;
  return file;
}

std::vector<std::string> ScratchFolder::names() const {
  std::vector<std::string> names;
  for (const fs::directory_entry& entry : fs::directory_iterator(path_)) names.push_back(entry.path().filename());
  std::ranges::sort(names);
  return names;
}

std::string contents_of(const fs::path& path) { return read_file(path, std::numeric_limits<size_t>::max()); }

Png read_png(const fs::path& path) {
  const std::string bytes = contents_of(path);
  std::string_view rest = bytes;
  const PngReader reader;
  const auto& [png, info] = reader;
  png_set_read_fn(png, &rest, take_bytes);
  png_read_png(png, info, PNG_TRANSFORM_IDENTITY, nullptr);

  const glm::ivec2 size(png_get_image_width(png, info), png_get_image_height(png, info));
  Png result{Image(size, png_get_channels(png, info)), png_get_bit_depth(png, info), chunk_types(bytes)};
  if (result.depth < 8) fail("{} has fewer than 8 bits a channel", path.string());
  float* value = result.image.values.data();
  for (int y = 0; y < size.y; ++y) {
    const png_byte* row = png_get_rows(png, info)[y];
    for (int i = 0; i < size.x * result.image.channels; ++i) {
      *value++ = result.depth == 8 ? static_cast<float>(row[i]) / 255
                                   : static_cast<float>(png_get_uint_16(row + 2 * i)) / 65535;
    }
  }
  return result;
}

}  // namespace cellsmith::test
