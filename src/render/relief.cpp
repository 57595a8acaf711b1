#include "render/relief.hpp"

#include <array>
#include <cmath>

namespace cellsmith {
namespace {

/// Square pixels, unless the picture is so tall that they would be too many.
glm::ivec2 relief_resolution(glm::ivec2 picture, int width) {
  const double rows = std::round(static_cast<double>(width) * picture.y / picture.x);
  return {width, static_cast<int>(glm::clamp(rows, 1.0, 4.0 * width))};
}

}  // namespace

Relief::Relief(Pipeline& pipeline, const Document& document, Moment moment, int width, glm::ivec2 tile_size, bool keep)
    : pipeline_(pipeline), document_(document), resolution_(relief_resolution(document.size, width)) {
  const int margin = document.tile ? 0 : 1 + static_cast<int>(std::ceil(document.material.occlusion_radius * width));
  area_ = Rect{.size = resolution_}.grown(margin);
  if (keep) {
    key_ = fmt::format("relief {} {} {} {} {} {}", Fingerprints(document, pipeline.catalog()).of(Map::height),
                       resolution_.x, resolution_.y, margin, moment.phase, moment.seconds);
    texture_ = pipeline.textures().find(key_);
  }
  if (texture_) return;
  texture_ = std::make_shared<gl::Texture>(area_.size, GL_R32F);
  tiles_left_ = tiles_of(area_.size, tile_size);
  scratch_.emplace(scratch_size(tiles_left_.front().size), GL_R32F);
  stack_.emplace(pipeline, document, std::array{Map::height}, resolution_, moment, keep);
}

bool Relief::prepare() {
  if (!stack_ || !scratch_) return true;
  if (!stack_->prepare()) return false;
  const Rect tile = tiles_left_.back();
  stack_->draw({area_.origin + tile.origin, tile.size}, 1, std::array{&std::as_const(*scratch_)});
  texture_->bind(0);
  glCopyTexSubImage2D(GL_TEXTURE_2D, 0, tile.origin.x, tile.origin.y, 0, 0, tile.size.x, tile.size.y);
  tiles_left_.pop_back();
  if (!tiles_left_.empty()) return false;
  stack_.reset();
  if (!key_.empty()) pipeline_.textures().insert(key_, texture_, texture_->bytes());
  return true;
}

void Relief::bind(const gl::Program& program, int unit) const {
  const Material& material = document_.material;
  const glm::dvec2 scale = glm::dvec2(resolution_) / glm::dvec2(area_.size);
  const glm::dvec2 widths_per_uv(1, static_cast<double>(document_.size.y) / document_.size.x);
  texture_->bind(unit, gl::Filter::linear);
  program.set("u_relief", unit);
  program.set("u_relief_from_uv", glm::vec4(scale, glm::dvec2(-area_.origin) / glm::dvec2(area_.size)));
  program.set("u_radius", glm::vec2(material.occlusion_radius / widths_per_uv * scale));
  program.set("u_steepness", static_cast<float>(material.depth / material.occlusion_radius));
  program.set("u_strength", static_cast<float>(material.occlusion));
}

}  // namespace cellsmith
