#include "editor/view/present.hpp"

#include <algorithm>

namespace cellsmith::editor {
namespace {

struct Painter {
  Pipeline& pipeline;
  Area clip;
  int window_height;

  /// Paints the texture on unit 0 so that one copy covers `tile`. `color` is GLSL that turns `texel` into the colour
  /// shown, with its alpha.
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
    code.line("result = {};", color);
    code.line("}}");
    pipeline.use(code.finish());

    const glm::ivec2 low = glm::round(clip.corner);
    const glm::ivec2 size = glm::max(glm::ivec2(glm::round(clip.corner + clip.size)) - low, 0);
    glBindFramebuffer(GL_FRAMEBUFFER, 0);
    glViewport(low.x, window_height - low.y - size.y, size.x, size.y);
    pipeline.draw_quad();
  }

  /// The same for a texture of marks, which are laid over what is there.
  void paint_marks(const Area& tile, float ready) const {
    glEnable(GL_BLEND);
    glBlendEquation(GL_FUNC_ADD);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    paint(tile, ready, "tint_of(texel)");
    glDisable(GL_BLEND);
  }
};

std::string shown_color(Map map) {
  if (is_color(map)) return "vec4(srgb_encode(texel.rgb), 1.0)";
  return map == Map::normal ? "vec4(texel.rgb, 1.0)"
                            : fmt::format("vec4(vec3(texel[{}]), 1.0)", BakedMaterial::channel(map));
}

void present_lit(const Painter& painter, const Preview& preview) {
  const gl::Texture* fine = preview.lit().fine();
  const float ready =
      fine == nullptr ? 0 : static_cast<float>(preview.lit().fine_rows()) / static_cast<float>(fine->size().y);
  for (const auto& [texture, share] :
       {std::pair(ready < 1 ? preview.lit().draft() : nullptr, 1.0F), std::pair(fine, ready)}) {
    if (texture == nullptr) continue;
    texture->bind(0, gl::Filter::linear);
    // Half a texel is cropped from a draft's border, where filtering would wrap round to the far side.
    const glm::vec2 texel = texture == fine ? glm::vec2(0) : painter.clip.size / glm::vec2(texture->size());
    painter.paint({painter.clip.corner - texel / 2.0F, painter.clip.size + texel}, share, "vec4(texel.rgb, 1.0)");
  }
}

void present_patch(const Painter& whole, const MapPatch& patch, const Area& tile, gl::Filter filter) {
  const auto place = [&](glm::ivec2 pixel) {
    const glm::dvec2 uv = glm::dvec2(patch.copy) + glm::dvec2(pixel) / glm::dvec2(patch.resolution);
    return glm::vec2(glm::dvec2(tile.corner) + uv * glm::dvec2(tile.size));
  };
  const auto area_of = [&](Rect pixels, bool rounded) {
    const glm::vec2 low = place(pixels.origin);
    const glm::vec2 high = place(pixels.origin + pixels.size);
    return rounded ? Area{glm::round(low), glm::round(high) - glm::round(low)} : Area{low, high - low};
  };
  const Painter painter{whole.pipeline, intersection(whole.clip, area_of(patch.area, true)), whole.window_height};
  const Area with_border = area_of(patch.area.grown(1), false);
  patch.pixels->bind(0, filter);
  painter.paint(with_border, 1, shown_color(patch.map));
  if (!patch.marks) return;
  patch.marks->bind(0, filter);
  painter.paint_marks(with_border, 1);
}

}  // namespace

std::vector<PaintedMaps> maps_to_paint(const Preview& preview) {
  std::vector<PaintedMaps> painted;
  if (BakedMaterial* last = preview.material(); last != nullptr && last->volume() == nullptr)
    painted.push_back({last, 1});
  // One that is drawn over in place still has the last picture under the new rows.
  BakedMaterial* next = preview.material_in_progress();
  if (next == nullptr || next == preview.material() || next->volume() != nullptr) return painted;
  // Filtering would mix its last new row with the old one beneath.
  painted.push_back(
      {next, static_cast<float>(std::max(next->rows_done() - 1, 0)) / static_cast<float>(next->resolution().y)});
  return painted;
}

void present(Pipeline& pipeline, const Preview& preview, const Closeup& closeup, const MapView& view,
             const Area& viewport, int window_height) {
  const Scene& scene = preview.scene();
  if (!scene.map) return present_lit({pipeline, viewport, window_height}, preview);

  const glm::ivec2 size = section_size(scene.document, scene.moment.section);
  const Painter painter{pipeline, intersection(viewport, view.extent(viewport, size)), window_height};
  const Area tile = view.tile(viewport, size);
  for (const auto& [material, ready] : maps_to_paint(preview)) {
    const bool in_progress = material == preview.material_in_progress();
    const glm::vec2 resolution = material->resolution();
    const bool minified = tile.size.x < resolution.x && !in_progress;
    const bool full = material->resolution() == fit_within(size, largest_baked_side);
    const gl::Filter smooth = minified ? gl::Filter::mipmapped : gl::Filter::linear;
    const gl::Filter filter = view.nearest && full ? gl::Filter::nearest : smooth;
    material->bind(*scene.map, 0, filter);
    painter.paint(tile, ready, shown_color(*scene.map));
    material->bind_marks(0, filter);
    if (material->marks() != nullptr) painter.paint_marks(tile, ready);
  }
  for (const MapPatch& patch : closeup.patches()) {
    const bool hard = view.nearest && patch.resolution == closeup.resolution();
    present_patch(painter, patch, tile, hard ? gl::Filter::nearest : gl::Filter::linear);
  }
}

Key presented_key(const Preview& preview, const Closeup& closeup, const MapView& view, const Area& viewport) {
  const Scene& scene = preview.scene();
  return key_of(preview.pictures(), closeup.pictures(), scene.map, scene.document.size, view.pan, view.zoom,
                view.tiles(), view.shift(), view.nearest, viewport.corner, viewport.size);
}

}  // namespace cellsmith::editor
