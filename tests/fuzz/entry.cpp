#include <fstream>

#include "base/files.hpp"
#include "cellsmith/glsl/library.hpp"
#include "fuzz.hpp"

namespace cellsmith::fuzz {

std::filesystem::path file_holding(std::string_view input) {
  static const struct ScratchFile {
    std::filesystem::path path = std::filesystem::temp_directory_path() / unique_name();
    ~ScratchFile() { std::remove(path.c_str()); }
  } file;
  std::ofstream(file.path, std::ios::binary) << input;
  return file.path;
}

const Catalog& closed_catalog() {
  static const ShaderLibrary library;
  static const Catalog catalog = [] {
    Catalog closed = library.catalog();
    closed.describe_file = [](const std::filesystem::path& path) -> const Operator& {
      return library.catalog().source(names_image(path) ? "builtin:emblem.png"
                                                        : CELLSMITH_TESTS_FOLDER "/frozen/format-2/user/samplers.frag");
    };
    return closed;
  }();
  return catalog;
}

}  // namespace cellsmith::fuzz

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer fixes the name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, size_t size) {
  cellsmith::fuzz::may_refuse([&] { cellsmith::fuzz::try_input({reinterpret_cast<const char*>(data), size}); });
  return 0;
}
