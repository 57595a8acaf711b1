#include "editor/view/present.hpp"

namespace cellsmith::editor {
namespace {

constexpr float fit_margin = 0.94F;

struct Painter {
  Pipeline& pipeline;
  Area clip;
  int window_height;

  /// Paints the texture on unit 0 so that one copy covers `tile`. `color` is GLSL that turns `texel` into the colour
  /// shown.
  void paint(const Area& tile, float ready, std::string_view color) const {
    // The window's rows run upwards.
    const glm::dvec2 scale = glm::dvec2(1, -1) / glm::dvec2(tile.size);
    const glm::dvec2 corner(tile.corner.x, static_cast<float>(window_height) - tile.corner.y);
    ShaderBuilder code(Hash::integer);
    code.include("passes/view.glsl");
    code.line("out vec4 result;");
    code.line("void main() {{");
    const std::string placement = code.number(glm::dvec4(scale, -corner * scale));
    code.line("vec4 texel = picture_texel({}, {});", placement, code.number(ready));
    code.line("result = vec4({}, 1.0);", color);
    code.line("}}");
    pipeline.use(code.finish());

    const glm::ivec2 low = glm::round(clip.corner);
    const glm::ivec2 size = glm::max(glm::ivec2(glm::round(clip.corner + clip.size)) - low, 0);
    glBindFramebuffer(GL_FRAMEBUFFER, 0);
    glViewport(low.x, window_height - low.y - size.y, size.x, size.y);
    pipeline.draw_quad();
  }
};

Area intersection(const Area& a, const Area& b) {
  const glm::vec2 low = glm::max(a.corner, b.corner);
  return {low, glm::min(a.corner + a.size, b.corner + b.size) - low};
}

std::string shown_color(Map map) {
  if (is_color(map)) return "srgb_encode(texel.rgb)";
  return map == Map::normal ? "texel.rgb" : fmt::format("vec3(texel[{}])", BakedMaterial::channel(map));
}

void present_lit(const Painter& painter, const Preview& preview) {
  const gl::Texture* fine = preview.lit_fine();
  const float ready =
      fine == nullptr ? 0 : static_cast<float>(preview.fine_rows()) / static_cast<float>(fine->size().y);
  for (const auto& [texture, share] :
       {std::pair(ready < 1 ? preview.lit_draft() : nullptr, 1.0F), std::pair(fine, ready)}) {
    if (texture == nullptr) continue;
    texture->bind(0, gl::Filter::linear);
    // Half a texel is cropped from a draft's border, where filtering would wrap round to the far side.
    const glm::vec2 texel = texture == fine ? glm::vec2(0) : painter.clip.size / glm::vec2(texture->size());
    painter.paint({painter.clip.corner - texel / 2.0F, painter.clip.size + texel}, share, "texel.rgb");
  }
}

}  // namespace

float MapView::scale(const Area& viewport, glm::ivec2 document_size) const {
  const glm::vec2 fits = viewport.size / glm::vec2(document_size * repeat);
  return zoom.value_or(fit_margin * std::min(fits.x, fits.y));
}

Area MapView::tile(const Area& viewport, glm::ivec2 document_size) const {
  const glm::vec2 size = glm::vec2(document_size) * scale(viewport, document_size);
  // A whole corner keeps the document's pixels on the window's at a zoom of 1.
  return {glm::round(viewport.corner + viewport.size / 2.0F + (pan - (shifted ? 0.0F : 0.5F)) * size), size};
}

Area MapView::extent(const Area& viewport, glm::ivec2 document_size) const {
  const Area middle = tile(viewport, document_size);
  const auto tiles = static_cast<float>(repeat);
  return {middle.corner - middle.size * ((tiles - 1) / 2 + (shifted ? 0.5F : 0.0F)), middle.size * tiles};
}

void present(Pipeline& pipeline, const Preview& preview, const MapView& view, const Area& viewport, int window_height) {
  const Scene& scene = preview.scene();
  if (!scene.map) return present_lit({pipeline, viewport, window_height}, preview);

  const Painter painter{pipeline, intersection(viewport, view.extent(viewport, scene.document.size)), window_height};
  const Area tile = view.tile(viewport, scene.document.size);
  for (BakedMaterial* material : {preview.material(), preview.material_in_progress()}) {
    if (material == nullptr) continue;
    const bool in_progress = material == preview.material_in_progress();
    const glm::vec2 resolution = material->resolution();
    const bool minified = tile.size.x < resolution.x && !in_progress;
    const bool full = material->resolution() == fit_within(scene.document.size, largest_baked_side);
    material->bind(*scene.map, 0,
                   view.nearest && full ? gl::Filter::nearest
                   : minified           ? gl::Filter::mipmapped
                                        : gl::Filter::linear);
    painter.paint(tile, in_progress ? static_cast<float>(material->rows_done()) / resolution.y : 1,
                  shown_color(*scene.map));
  }
}

glm::vec3 read_pixel(Pipeline& pipeline, const BakedMaterial& material, Map map, glm::vec2 uv) {
  const glm::ivec2 pixel =
      glm::min(glm::ivec2(glm::fract(uv) * glm::vec2(material.resolution())), material.resolution() - 1);
  Image texel({1, 1}, 4);
  pipeline.read(material.texture(map), {pixel, {1, 1}}, texel);
  if (channel_count(map) == 1) return glm::vec3(texel.values[BakedMaterial::channel(map)]);
  return {texel.values[0], texel.values[1], texel.values[2]};
}

}  // namespace cellsmith::editor
