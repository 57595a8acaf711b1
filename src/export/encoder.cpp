#include "export/encoder.hpp"

#include "base/srgb.hpp"
#include "document/recipe.hpp"
#include "export/dither.hpp"

namespace cellsmith {
namespace {

/// OpenEXR's colours are linear light, and by its convention multiplied by their opacity.
void make_linear(std::span<float> row, const ImageFile& image) {
  const size_t channels = image.packing.channels.size();
  for (size_t at = 0; at < row.size(); at += channels) {
    const float alpha = image.is_premultiplied() ? row[at + 3] : 1;
    for (float& code : row.subspan(at, 3)) code = alpha * srgb_decoded(code);
  }
}

/// Moves each pixel by just under half an 8-bit level, so that one lying on a level stays there.
void dither(std::span<float> row, size_t channels, int y) {
  constexpr double reach = 0.98 / 255;
  DitherRow pattern(y);
  for (size_t at = 0; at < row.size(); at += channels) {
    const auto shift = static_cast<float>((pattern.next() - 0.5) * reach);
    for (float& code : row.subspan(at, 3)) code += shift;
  }
}

Texels texels_of(const Packing& packing) {
  if (packing.holds_color()) return packing.translucent ? Texels::translucent_color : Texels::color;
  return packing.name == name_of(Map::normal) ? Texels::normals : Texels::data;
}

}  // namespace

Encoder::Encoder(PendingFile& file, const ImageFile& image, glm::ivec2 size, PictureStack stack,
                 EncodingOptions encoding, const Document& document, double time, const Catalog& catalog)
    : file_(file),
      image_(image),
      channels_(image.stored_channels()),
      size_(size.x, size.y * stack.count()),
      dither_(encoding.dither && image.packing.holds_color() && facts_of(image.format).depth == 8 &&
              !has_palette(image.format)),
      writer_(open_image(file, {image.format, size, static_cast<int>(channels_.size()),
                                encoding.recipe && is_png(image.format) ? recipe_of(document, time, image.path, catalog)
                                                                        : std::vector<PngText>(),
                                stack, texels_of(image.packing), image.timing,
                                encoding.dither && image.packing.holds_color(), image.bottom_first})) {}

void Encoder::survey(const Band& band) {
  if (!has_palette(image_.format)) return;
  std::vector<float> row(size_.x * channels_.size());
  for (int y = 0; y < band.begin()->second.size.y; ++y) {
    pack_row(band, y, channels_, row);
    writer_->survey(row);
  }
}

void Encoder::write(const Band& band) {
  std::vector<float> row(size_.x * channels_.size());
  const bool to_linear = image_.format == Format::exr && image_.packing.holds_color();
  for (int y = 0; y < band.begin()->second.size.y; ++y, ++rows_done_) {
    pack_row(band, y, channels_, row);
    if (to_linear) make_linear(row, image_);
    if (dither_) dither(row, channels_.size(), rows_done_ % size_.y);
    writer_->write(row);
  }
  if (rows_done_ < size_.y * image_.timing.frames) return;
  writer_->finish();
  writer_.reset();
  file_.close();
}

}  // namespace cellsmith
