#include "support/frozen.hpp"

#include <gtest/gtest.h>

#include "support/files.hpp"
#include "support/statistics.hpp"

namespace cellsmith::test {
namespace fs = std::filesystem;

namespace {

bool begins_with(const fs::path& picture, const char* start) {
  return picture.string().starts_with(frozen(start).string());
}

bool is_eroded(const fs::path& picture) { return begins_with(picture, "format-2/filters/erode"); }

void expect_as_any_driver_draws(const Image& drawn, const Image& stored, const fs::path& picture) {
  if (is_eroded(picture)) {
    // Rounding moves gullies. The flow is off by 0.028 on softpipe, and by 0.031 on Debian 11's llvmpipe.
    EXPECT_LT(mean_difference(drawn, stored), 0.06) << picture;
  } else if (begins_with(picture, "format-2/images") || begins_with(picture, "format-2/user/samplers")) {
    // Each driver has its own choice of mipmaps and of the pixels that give a derivative. softpipe is off by 0.006.
    EXPECT_LT(mean_difference(drawn, stored), 0.012) << picture;
  } else {
    // As the doctor allows where slopes and filters magnify a driver's errors.
    EXPECT_LT(share_differing(drawn, stored, 3.0 / 255), 0.01) << picture;
  }
}

}  // namespace

fs::path frozen(const fs::path& name) { return CELLSMITH_TESTS_FOLDER "/frozen" / name; }

FrozenDocument frozen_document_of(const fs::path& file) {
  FrozenDocument document{file};
  for (const Map map : all_maps) {
    const fs::path picture = fs::path(file).replace_extension(name_of(map) + ".png");
    if (fs::exists(picture)) document.pictures[map] = picture;
  }
  return document;
}

std::vector<FrozenDocument> frozen_documents_in(const fs::path& folder) {
  std::vector<FrozenDocument> documents;
  for (const fs::path& file : fs::directory_iterator(folder)) {
    if (file.extension() == ".cellsmith") documents.push_back(frozen_document_of(file));
  }
  std::erase_if(documents, [](const FrozenDocument& document) { return document.pictures.empty(); });
  return documents;
}

std::vector<fs::path> frozen_files() {
  std::vector<fs::path> files;
  for (const fs::path& file : fs::recursive_directory_iterator(frozen(""))) {
    if (file.extension() == ".cellsmith") files.push_back(file);
  }
  return files;
}

void expect_frozen(const Image& drawn, const fs::path& picture, DrawnBy driver) {
  Png stored = read_png(picture);
  if ((driver == DrawnBy::any_driver && begins_with(picture, "format-2")) ||
      (driver == DrawnBy::another_llvmpipe && is_eroded(picture))) {
    expect_as_any_driver_draws(drawn, stored.image, picture);
    return;
  }
  // Release 1 drew these columns wrongly: they are where an octave of an image wraps, and it sampled the smallest
  // mipmap there. tests/render/derivatives_test.cpp holds what is right.
  if (picture == frozen("format-1/guest.color.png")) {
    for (const int x : {12, 13, 36, 37}) {
      for (int y = 0; y < drawn.size.y; ++y)
        std::copy_n(&drawn.values[drawn.index(x, y)], drawn.channels, &stored.image.values[drawn.index(x, y)]);
    }
  }
  // Another driver may round the other way, and so move a hard edge across a pixel's middle. Its sines and powers may
  // differ too, by more than one level of 16 bits.
  EXPECT_LT(share_differing(drawn, stored.image, stored.depth == 16 ? 32.0 / 65535 : 1.5 / 255), 0.003) << picture;
}

}  // namespace cellsmith::test
