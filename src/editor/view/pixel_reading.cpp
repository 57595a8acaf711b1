#include "editor/view/pixel_reading.hpp"

namespace cellsmith::editor {
namespace {

glm::vec4 read_texel(Pipeline& pipeline, const gl::Texture& texture, glm::ivec2 at) {
  Image texel({1, 1}, 4);
  pipeline.read(texture, {at, {1, 1}}, texel);
  return {texel.values[0], texel.values[1], texel.values[2], texel.values[3]};
}

}  // namespace

std::optional<PixelReading> read_pixel(Pipeline& pipeline, const Preview& preview, const Closeup& closeup, Map map,
                                       glm::dvec2 uv) {
  const auto read = [&](const gl::Texture& pixels, const gl::Texture* marks, glm::ivec2 resolution, glm::ivec2 corner) {
    const glm::ivec2 at = glm::min(glm::ivec2(glm::fract(uv) * glm::dvec2(resolution)), resolution - 1) - corner;
    const glm::vec4 texel = read_texel(pipeline, pixels, at);
    PixelReading reading{channel_count(map) == 1 ? glm::vec3(texel[BakedMaterial::channel(map)]) : glm::vec3(texel)};
    if (marks != nullptr && preview.scene().marking.mask) reading.mask = read_texel(pipeline, *marks, at).a;
    return reading;
  };
  if (const MapPatch* patch = closeup.patch_at(uv); patch != nullptr && patch->map == map)
    return read(*patch->pixels, patch->marks.get(), patch->resolution, patch->area.origin - 1);
  const BakedMaterial* material = preview.material();
  if (material == nullptr || material->volume() != nullptr) return std::nullopt;
  return read(material->texture(map), material->marks(), material->resolution(), {0, 0});
}

}  // namespace cellsmith::editor
