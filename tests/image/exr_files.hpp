#pragma once

#include <ImfChannelList.h>
#include <ImfFrameBuffer.h>
#include <ImfHeader.h>
#include <ImfOutputFile.h>
#include <half.h>

#include <filesystem>
#include <optional>
#include <string>

#include "cellsmith/render/image.hpp"

/// EXR files of the kinds that other programs write.
namespace cellsmith::test {

struct ExrLayout {
  std::vector<std::string> channels;
  bool halves = false;
  glm::ivec2 corner{0, 0};          ///< Of the data window, which is the image.
  std::optional<glm::ivec2> shown;  ///< The size of the display window, from (0, 0).
};

inline std::filesystem::path write_exr(const std::filesystem::path& path, const Image& image, const ExrLayout& layout) {
  const glm::ivec2 shown = layout.shown.value_or(image.size);
  const glm::ivec2 last = layout.corner + image.size - 1;
  const Imath::Box2i data({layout.corner.x, layout.corner.y}, {last.x, last.y});
  Imf::Header header(Imath::Box2i({0, 0}, {shown.x - 1, shown.y - 1}), data);
  const std::vector<Imath::half> halves(image.values.begin(), image.values.end());
  const Imf::PixelType type = layout.halves ? Imf::HALF : Imf::FLOAT;
  const size_t stride = image.channels * (layout.halves ? sizeof(Imath::half) : sizeof(float));
  Imf::FrameBuffer buffer;
  for (int i = 0; i < image.channels; ++i) {
    header.channels().insert(layout.channels.at(i), Imf::Channel(type));
    const void* first = layout.halves ? static_cast<const void*>(&halves[i]) : &image.values[i];
    buffer.insert(layout.channels[i], Imf::Slice::Make(type, first, data, stride, stride * image.size.x));
  }
  Imf::OutputFile file(path.c_str(), header);
  file.setFrameBuffer(buffer);
  file.writePixels(image.size.y);
  return path;
}

}  // namespace cellsmith::test
