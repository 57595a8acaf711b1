#include "render/stack_pass.hpp"

#include <algorithm>
#include <numbers>

#include "glsl/compose/noise_function.hpp"

namespace cellsmith {
namespace {

/// From the pixel's middle. Each sample has a column and a row to itself, and the golden ratio
/// deals out the rows evenly; four samples make the usual rotated grid.
glm::vec2 sample_offset(int index, int count) {
  const auto rank = [](int i) { return glm::fract((i + 1) * std::numbers::phi); };
  int row = 0;
  for (int i = 0; i < count; ++i) row += rank(i) < rank(index) ? 1 : 0;
  return (glm::vec2(index, row) + 0.5F) / static_cast<float>(count) - 0.5F;
}

}  // namespace

StackPass::StackPass(Pipeline& pipeline, const Document& document, std::span<const Map> maps, glm::ivec2 resolution,
                     Moment moment, bool keep_fields)
    : pipeline_(pipeline),
      document_(document),
      placement_{.resolution = resolution, .moment = moment},
      keep_fields_(keep_fields),
      stack_(compose_stack(document, maps, pipeline.catalog(), keep_fields)) {}

bool StackPass::prepare() {
  if (fields_.size() < stack_.stored_layers.size()) {
    fields_.emplace_back(pipeline_, document_, document_.layers[stack_.stored_layers[fields_.size()]],
                         placement_.resolution);
  } else if (!ready_) {
    pipeline_.use(stack_.shader);
    ready_ = true;
  }
  return ready_;
}

std::vector<FieldPass::Tile> StackPass::draw_fields(glm::ivec2 size) {
  const std::vector<size_t>& layers = stack_.stored_layers;
  std::vector<FieldPass::Tile> tiles(layers.size());
  for (const bool shifted : {false, true}) {
    for (size_t i = 0; i < layers.size(); ++i) {
      const std::optional<size_t> cells = shifting_layer(document_, document_.layers[layers[i]]);
      if (cells.has_value() != shifted) continue;
      tiles[i] = fields_[i].draw(placement_, size, keep_fields_,
                                 cells ? tiles[std::ranges::find(layers, *cells) - layers.begin()] : FieldPass::Tile());
    }
  }
  return tiles;
}

void StackPass::draw(Rect tile, int samples, std::span<const gl::Texture* const> targets) {
  while (!prepare()) {
  }
  placement_.origin = tile.origin;
  if (samples > 1) {
    pipeline_.bind_targets(targets);
    glClearColor(0, 0, 0, 0);
    glClear(GL_COLOR_BUFFER_BIT);
    glBlendEquation(GL_FUNC_ADD);
    glBlendFunc(GL_ONE, GL_ONE);
  }
  for (int sample = 0; sample < samples; ++sample) {
    placement_.sample = sample_offset(sample, samples);
    const std::vector<FieldPass::Tile> textures = draw_fields(tile.size);
    const gl::Program& program = pipeline_.use(stack_.shader, placement_);
    for (int unit = 0; unit < std::ssize(textures); ++unit) {
      textures[unit].texture->bind(unit);
      program.set(fmt::format("u_field_{}", unit).c_str(), unit);
    }
    if (samples > 1) glEnable(GL_BLEND);
    pipeline_.draw(targets, {.size = tile.size});
    glDisable(GL_BLEND);
  }
}

size_t Fingerprints::of(Map map) {
  map = written_map(map);
  if (maps_.contains(map)) return maps_[map];
  const Stack stack = compose_stack(document_, {&map, 1}, catalog_, true);
  std::string everything = stack.shader.key();
  for (const size_t layer : stack.stored_layers) {
    const auto [field, fresh] = fields_.try_emplace(layer);
    if (fresh) field->second = compose_field(document_, document_.layers[layer], catalog_).key();
    everything +=
        field->second + std::to_string(shifting_layer(document_, document_.layers[layer]).value_or(layer) - layer);
  }
  return maps_[map] = std::hash<std::string>()(everything);
}

}  // namespace cellsmith
