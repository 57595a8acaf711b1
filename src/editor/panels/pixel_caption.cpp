#include "editor/panels/pixel_caption.hpp"

#include <fmt/format.h>
#include <glm/ext/vector_uint3_sized.hpp>

#include <array>
#include <cmath>

#include "cellsmith/base/error.hpp"
#include "editor/ui/imgui.hpp"
#include "editor/view/pixel_reading.hpp"

namespace cellsmith::editor {
namespace {

std::string describe_place(const View& view, const Document& document, glm::ivec2 pixel) {
  if (document.domain == Domain::volume) {
    const int slice = view.slicing.index(document);
    const std::array<glm::ivec3, 3> voxels{{{slice, pixel.y, pixel.x}, {pixel.x, slice, pixel.y}, {pixel, slice}}};
    const glm::ivec3 voxel = voxels.at(static_cast<size_t>(view.slicing.axis));
    return fmt::format("{}, {}, {}", voxel.x, voxel.y, voxel.z);
  }
  std::string place = fmt::format("{}, {}", pixel.x, pixel.y);
  if (document.domain == Domain::plane) return place;
  const glm::dvec2 degrees = ((glm::dvec2(pixel) + 0.5) / glm::dvec2(document.size) - 0.5) * glm::dvec2(360, 180);
  return fmt::format("{}    {:.1f}° {}, {:.1f}° {}", place, std::abs(degrees.y), degrees.y < 0 ? 'N' : 'S',
                     std::abs(degrees.x), degrees.x < 0 ? 'W' : 'E');
}

}  // namespace

std::string describe_pixel(const View& view, const Document& document, const Rendering& rendering, Map map) {
  const glm::ivec2 size = view.picture_size(document);
  const Area extent = view.map_view.extent(view.viewport, size);
  if (!ImGui::IsMouseHoveringRect(extent.corner, extent.corner + extent.size)) return {};
  const Area tile = view.map_view.tile(view.viewport, size);
  const glm::dvec2 uv = glm::fract((glm::dvec2(ui::mouse() + 0.5F) - glm::dvec2(tile.corner)) / glm::dvec2(tile.size));
  const glm::ivec2 pixel = uv * glm::dvec2(size);
  std::optional<PixelReading> reading;
  try {
    reading = read_pixel(rendering.pipeline(), rendering.preview(), rendering.closeup(), map, uv);
  } catch (const Error& error) {
    return error.what();
  }
  if (!reading) return {};
  const glm::vec3 value = reading->value;
  const glm::u8vec3 bytes = glm::round(255.0F * value);
  const glm::vec3 normal = 2.0F * value - 1.0F;
  const std::string shown = is_color(map)        ? to_hex({bytes.r, bytes.g, bytes.b})
                            : map == Map::normal ? fmt::format("{:+.2f} {:+.2f} {:+.2f}", normal.x, normal.y, normal.z)
                                                 : fmt::format("{:.3f}", value.x);
  const std::string mask = reading->mask ? fmt::format("    mask {:.2f}", *reading->mask) : "";
  return fmt::format("{}    {}{}", describe_place(view, document, pixel), shown, mask);
}

}  // namespace cellsmith::editor
