#include "render/pass_runner.hpp"

#include <algorithm>
#include <numbers>
#include <numeric>

#include "glsl/compose/pass_shader.hpp"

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

GLenum format_for(int channels) { return channels == 1 ? GL_R32F : GL_RGBA32F; }

template <class Output>
std::array<const gl::Texture*, most_targets> textures_of(const Output& output) {
  return {output[0].get(), output[1].get(), output[2].get()};
}

}  // namespace

PassRunner::PassRunner(Pipeline& pipeline, Plan plan, bool keep_noise)
    : pipeline_(pipeline),
      plan_(std::move(plan)),
      keep_noise_(keep_noise),
      revision_(pipeline.revision()),
      last_readers_(plan_.result + 1),
      shaders_(plan_.result + 1),
      outputs_(plan_.result + 1) {
  for (size_t i = 0; i <= plan_.result; ++i) {
    const Pass& pass = plan_.passes[i];
    if (pass.drawn()) drawn_.push_back(i);
    for (const size_t input : pass.inputs) last_readers_[input] = i;
  }
}

bool PassRunner::prepare() {
  if (prepared_ == drawn_.size()) return true;
  const Pass& pass = plan_.passes[drawn_[prepared_]];
  if (!std::holds_alternative<BlankPass>(pass.work)) {
    const auto measure = [this](const Pass& mean) { return measure_mean(pipeline_, mean); };
    shaders_[drawn_[prepared_]] = pipeline_.load(pass_shader(plan_, pass, pipeline_.catalog(), measure));
  }
  return ++prepared_ == drawn_.size();
}

void PassRunner::prepare_all() {
  while (!prepare()) {
  }
}

void PassRunner::draw(Rect tile, Moment moment) {
  prepare_all();
  area_ = plan_.area_for(tile);
  std::ranges::fill(outputs_, Output());
  const bool summed = plan_.samples > 1;
  if (summed) clear(outputs_[plan_.result] = borrow(plan_.passes[plan_.result].targets));
  for (int sample = 0; sample < plan_.samples; ++sample) {
    const Placement placement{area_.origin, plan_.resolution, moment, sample_offset(sample, plan_.samples)};
    for (const size_t index : drawn_) {
      if (summed && index == plan_.result) {
        glBlendEquation(GL_FUNC_ADD);
        glBlendFunc(GL_ONE, GL_ONE);
        glEnable(GL_BLEND);
        run(index, placement);
        glDisable(GL_BLEND);
      } else {
        produce(index, placement);
      }
      for (const size_t input : plan_.passes[index].inputs) {
        if (last_readers_[input] == index) outputs_[input] = {};
      }
    }
  }
}

Image PassRunner::read(Rect tile, int channels, Moment moment) {
  draw(tile, moment);
  Image image(tile.size, channels);
  pipeline_.read(result(), {tile.origin - area_.origin, tile.size}, image);
  return image;
}

std::shared_ptr<gl::Texture> PassRunner::allocate(int channels) const {
  return std::make_shared<gl::Texture>(scratch_size(area_.size), format_for(channels));
}

PassRunner::Output PassRunner::borrow(const Targets& targets) {
  Output output;
  for (int target = 0; target < most_targets; ++target) {
    if (targets[target] == 0) continue;
    const auto free = std::ranges::find_if(scratch_, [&](const std::shared_ptr<gl::Texture>& texture) {
      return texture.use_count() == 1 && texture->format() == format_for(targets[target]);
    });
    std::shared_ptr<gl::Texture>& texture = free != scratch_.end() ? *free : scratch_.emplace_back();
    if (!texture || glm::max(texture->size(), area_.size) != texture->size()) texture = allocate(targets[target]);
    output[target] = texture;
  }
  return output;
}

void PassRunner::clear(const Output& output) {
  pipeline_.bind_targets(textures_of(output));
  glClearColor(0, 0, 0, 0);
  glClear(GL_COLOR_BUFFER_BIT);
}

void PassRunner::produce(size_t index, const Placement& placement) {
  const Pass& pass = plan_.passes[index];
  if (!keep_noise_ || !std::holds_alternative<NoisePass>(pass.work)) {
    outputs_[index] = borrow(pass.targets);
    return run(index, placement);
  }
  const Key key =
      key_of(pass.key, revision_, area_, placement.resolution, placement.sample, pass.seen(placement.moment));
  std::shared_ptr<gl::Texture>& texture = outputs_[index][0] = pipeline_.textures().find(key);
  if (texture) return;
  texture = allocate(pass.targets[0]);
  run(index, placement);
  pipeline_.textures().insert(key, texture, texture->bytes());
}

void PassRunner::run(size_t index, const Placement& placement) {
  const std::optional<LoadedShader>& shader = shaders_[index];
  if (!shader) return clear(outputs_[index]);
  const Pass& pass = plan_.passes[index];
  const gl::Program& program = pipeline_.use(*shader, placement);
  // Only a noise has images, from unit 1 on, and it has one input at most that is a texture.
  int unit = 0;
  for (Slot slot = 0; slot < pass.inputs.size(); ++slot) {
    for (int target = 0; target < most_targets; ++target) {
      const std::shared_ptr<gl::Texture>& texture = outputs_[pass.inputs[slot]][target];
      if (!texture) continue;
      texture->bind(unit);
      program.set(input_sampler(slot, target).c_str(), unit++);
    }
  }
  for (const Rect& part : pass.derivatives ? plan_.parts_of(area_) : std::vector{area_}) {
    program.set("u_span", glm::vec4(glm::vec2(part.origin) + 0.5F, glm::vec2(part.origin + part.size) - 0.5F));
    pipeline_.draw(textures_of(outputs_[index]), {part.origin - area_.origin, part.size});
  }
}

double measure_mean(Pipeline& pipeline, const Pass& mean) {
  if (!mean.own_plan) return 0;
  return *pipeline.means().find_or(mean.key, [&] {
    const Image image = PassRunner(pipeline, *mean.own_plan).read({.size = mean.own_plan->resolution}, 1);
    return std::accumulate(image.values.begin(), image.values.end(), 0.0) / static_cast<double>(image.values.size());
  });
}

}  // namespace cellsmith
