#include "render/field_pass.hpp"

#include <numeric>

#include "plan/octaves.hpp"

namespace cellsmith {

FieldPass::FieldPass(Pipeline& pipeline, const Document& document, const Layer& layer, glm::ivec2 resolution)
    : pipeline_(&pipeline),
      plain_(pipeline.catalog().source(layer.noise.source).plain),
      moves_(layer.motion.has_value()),
      timed_(reads_clock(layer, pipeline.catalog())) {
  const auto fades = [&](const Noise& noise) {
    return octaves_fade(octaves_of(document, layer, noise, pipeline.catalog()), resolution);
  };
  if (fades(layer.noise)) options_.mean = measure_mean(document, layer, false);
  if (layer.warp && fades(layer.warp->noise)) options_.warp_mean = measure_mean(document, layer, true);
  shader_ = compose_field(document, layer, pipeline.catalog(), options_);
  shader_hash_ = std::hash<std::string>()(shader_.key());
  pipeline.use(shader_);
}

FieldOptions FieldPass::measure_means(Pipeline& pipeline, const Document& document, const Layer& layer) {
  const auto can_fade = [](const Noise& noise) { return noise.fractal && noise.fractal->octaves > 1; };
  if (!can_fade(layer.noise) && !(layer.warp && can_fade(layer.warp->noise))) return {};
  return FieldPass(pipeline, document, layer, {0, 0}).options_;
}

/// Draws one plain octave so coarsely that every pixel is a fresh sample. Only numbers change, so
/// the program is the layer's own, and any source is measured rightly with no table of averages.
double FieldPass::measure_mean(const Document& document, const Layer& layer, bool of_warp) {
  constexpr glm::ivec2 samples{47, 47};
  // Steps of these many cells, the golden and plastic ratios, land evenly all over a cell.
  constexpr glm::dvec2 stride{1.6180339887, 1.3247179572};
  Layer probe{.noise = layer.noise, .shift_by = layer.shift_by, .warp = layer.warp, .motion = layer.motion};
  Noise& noise = of_warp && probe.warp ? probe.warp->noise : probe.noise;
  noise.cells = {samples.x * stride.x, samples.y * stride.y};
  noise.fractal = Fractal{.kind = noise.fractal.value_or(Fractal()).kind};
  if (probe.warp) probe.warp->amount = 0;
  if (probe.motion) probe.motion->scroll = {0, 0};
  const Shader shader = compose_field({.size = document.size, .tile = false, .hash = document.hash}, probe,
                                      pipeline_->catalog(), {.shows_warp = of_warp});
  if (const auto known = pipeline_->means().find(shader.key())) return *known;

  const auto target = allocate(samples);
  run(shader, {.resolution = samples}, *target, samples, {});
  Image image(samples, 1);
  pipeline_->read(*target, {.size = samples}, image);
  const double mean = std::accumulate(image.values.begin(), image.values.end(), 0.0) / (samples.x * samples.y);
  pipeline_->means().insert(shader.key(), std::make_shared<double>(mean));
  return mean;
}

std::shared_ptr<gl::Texture> FieldPass::allocate(glm::ivec2 size) const {
  return std::make_shared<gl::Texture>(scratch_size(size), plain_ ? GL_R32F : GL_RGBA32F);
}

void FieldPass::run(const Shader& shader, const Placement& placement, const gl::Texture& target, glm::ivec2 size,
                    const Tile& shifting) {
  pipeline_->use(shader, placement);
  // No texture reads as empty cells, which shift nothing.
  glActiveTexture(GL_TEXTURE0);
  glBindTexture(GL_TEXTURE_2D, 0);
  if (shifting.texture) shifting.texture->bind(0);
  pipeline_->draw(target, {.size = size});
}

FieldPass::Tile FieldPass::draw(Placement placement, glm::ivec2 size, bool keep, const Tile& shifting) {
  if (!moves_) placement.moment.phase = 0;
  if (!timed_) placement.moment.seconds = 0;
  if (!keep) {
    if (!scratch_ || glm::max(scratch_->size(), size) != scratch_->size()) scratch_ = allocate(size);
    run(shader_, placement, *scratch_, size, shifting);
    return {scratch_};
  }
  Tile tile{.key = fmt::format("field {} {} {} {} {} {} {} {} {} {} {} {}", shader_hash_, placement.origin.x,
                               placement.origin.y, size.x, size.y, placement.resolution.x, placement.resolution.y,
                               placement.sample.x, placement.sample.y, placement.moment.phase, placement.moment.seconds,
                               shifting.key)};
  tile.texture = pipeline_->textures().find(tile.key);
  if (tile.texture) return tile;
  tile.texture = allocate(size);
  run(shader_, placement, *tile.texture, size, shifting);
  pipeline_->textures().insert(tile.key, tile.texture, tile.texture->bytes());
  return tile;
}

}  // namespace cellsmith
