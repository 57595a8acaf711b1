#include "render/marks.hpp"

#include <array>

namespace cellsmith {
namespace {

constexpr std::array judged_maps{Map::color, Map::metallic, Map::opacity};

}  // namespace

Marker::Marker(Pipeline& pipeline, Job& maps, const Marking& marking, JobOptions options)
    : pipeline_(pipeline), maps_(maps), implausible_(marking.implausible) {
  if (!marking.mask) return;
  options.subject = marking.mask->probe;
  Document document = marking.mask->document;
  document.samples = maps.samples();
  mask_.emplace(pipeline, document, std::vector{Map::opacity}, options);
}

Key Marker::fingerprint() const {
  Key key = key_of(mask_ ? mask_->fingerprint(Map::opacity) : 0, implausible_);
  for (const Map map : judged_maps) key = key_of(key, implausible_ ? maps_.fingerprint(map) : 0);
  return key;
}

bool Marker::prepare() {
  return (!mask_ || mask_->prepare(Map::opacity)) && (!implausible_ || maps_.prepare(Map::color));
}

void Marker::draw(Rect tile, const gl::Texture& destination, glm::ivec2 at) {
  if (implausible_) flag_colors({at, tile.size}, destination);
  if (!mask_) return;
  mask_->evaluate(tile);
  mask_->finish(Map::opacity, destination, at, 3);
  if (implausible_) return;
  // Only the mask's channel has been drawn.
  glEnable(GL_SCISSOR_TEST);
  glScissor(at.x, at.y, tile.size.x, tile.size.y);
  glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_FALSE);
  glClearColor(0, 0, 0, 0);
  glClear(GL_COLOR_BUFFER_BIT);
  glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
  glDisable(GL_SCISSOR_TEST);
}

void Marker::flag_colors(Rect area, const gl::Texture& destination) {
  if (!scratch_.empty() && glm::max(scratch_.front().size(), area.size) != scratch_.front().size()) scratch_.clear();
  for (size_t i = 0; i < judged_maps.size(); ++i) {
    if (i == scratch_.size()) scratch_.emplace_back(scratch_size(area.size), GL_RGBA8);
    maps_.finish(judged_maps[i], scratch_[i], {0, 0});
  }
  const gl::Program& program = pipeline_.use_pass("passes/implausible.frag");
  int unit = 0;
  for (const char* name : {"u_color", "u_metallic", "u_opacity"}) {
    scratch_[unit].bind(unit);
    program.set(name, unit++);
  }
  program.set("u_shift", glm::vec2(-area.origin));
  program.set("u_limits", glm::vec3(darkest_non_metal, brightest_non_metal, darkest_metal));
  pipeline_.draw(destination, area);
}

glm::dvec3 count_flags(Pipeline& pipeline, const gl::Texture& marks, Rect area) {
  Image flags(area.size, 3);
  pipeline.read(marks, area, flags);
  std::array<double, 3> counts{};
  for (size_t i = 0; i < flags.values.size(); ++i) counts[i % 3] += flags.values[i];
  return {counts[0], counts[1], counts[2]};
}

}  // namespace cellsmith
