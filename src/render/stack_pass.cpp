#include "render/stack_pass.hpp"

#include <algorithm>
#include <numbers>

#include "glsl/compose_layer.hpp"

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
                     double phase, bool keep_fields)
    : pipeline_(pipeline),
      document_(document),
      placement_{.resolution = resolution, .phase = phase},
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
    std::vector<std::shared_ptr<gl::Texture>> textures;
    textures.reserve(fields_.size());
    for (FieldPass& field : fields_) textures.push_back(field.draw(placement_, tile.size, keep_fields_));

    const gl::Program& program = pipeline_.use(stack_.shader, placement_);
    for (int unit = 0; unit < std::ssize(textures); ++unit) {
      textures[unit]->bind(unit);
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
    everything += field->second;
  }
  return maps_[map] = std::hash<std::string>()(everything);
}

}  // namespace cellsmith
