// An image of any format, as a layer, a photo and an environment each decode it.
#include <glm/vector_relational.hpp>

#include "fuzz.hpp"
#include "image/decoded_image.hpp"
#include "image/hdr_reader.hpp"
#include "image/mipmaps.hpp"

namespace cellsmith::fuzz {
namespace {

/// A larger image takes no other path, and only longer.
constexpr int longest_side = 96;

void require_finite(int /*level*/, int /*y*/, const PixelRow& row) {
  for (const glm::vec4& pixel : row) require(!glm::any(glm::isnan(pixel) || glm::isinf(pixel)), "pixels are finite");
}

}  // namespace

void try_input(std::string_view input) {
  if (input.starts_with(hdr_signature)) may_refuse([&] { read_hdr(input, "input", longest_side); });
  const DecodedImage image(input, "input", longest_side);
  require(image.size().x > 0 && image.size().y > 0, "an image has pixels");
  require(upright_size(input) == image.size(), "the header tells the size");
  make_mipmaps(image, input.size() % 2 == 0 ? ImageUse::color : ImageUse::data, require_finite);
  const DecodedImage photo(input, "input", longest_side, 8);
  require_finite(0, 0, photo.row(photo.size().y - 1));
}

}  // namespace cellsmith::fuzz
