#include "editor/view/lit_preview.hpp"

#include <utility>

namespace cellsmith::editor {

void LitPreview::start(const Scene& scene, std::optional<int> side) {
  pass_.set_stage(scene.stage);
  pass_.restart();
  quality_ = side ? LitQuality::draft : LitQuality::fine;
  size_ = side ? fit_within(scene.viewport, *side) : scene.viewport;
  rows_ = 0;
}

bool LitPreview::step(BakedMaterial& material, const Scene& scene) {
  const bool fine = quality_ == LitQuality::fine;
  if (fine && !pass_.prepare(material, scene.view)) return false;
  // A ray march is cut into bands of rows, and the pass cuts any other subject itself.
  int band = size_.y - rows_;
  if (scene.marches())
    band = pipeline_.time_slice().grant(band, size_.x * pass_.seconds_per_pixel(material, scene.view, quality_), 2);
  if (band == 0) return false;
  std::optional<gl::Texture>& target = fine ? fine_ : next_draft_;
  if (!target || target->size() != size_) {
    target.emplace(size_, GL_RGBA8);
    if (fine) fine_rows_ = 0;
  }
  if (!pass_.draw_some(material, {scene.view, quality_, size_, {{0, rows_}, {size_.x, band}}}, *target, {0, rows_}))
    return false;
  rows_ += band;
  if (fine) fine_rows_ = rows_;
  return rows_ == size_.y;
}

void LitPreview::show_draft() {
  if (quality_ != LitQuality::draft || rows_ < size_.y) return;
  std::swap(draft_, next_draft_);
  rows_ = fine_rows_ = 0;
}

PicturePart LitPreview::part_in_view(BakedMaterial& material, const Scene& scene) {
  pass_.set_stage(scene.stage);
  return pass_.part_in_view(material, scene.view, scene.viewport);
}

}  // namespace cellsmith::editor
