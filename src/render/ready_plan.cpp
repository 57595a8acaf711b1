#include "render/ready_plan.hpp"

#include <algorithm>

#include "glsl/compose/pass_shader.hpp"
#include "render/free_points.hpp"
#include "render/pass_runner.hpp"

namespace cellsmith {
namespace {

/// A texture, and where in the picture it lies.
struct InputView {
  const gl::Texture* texture = nullptr;
  glm::ivec2 corner{0, 0};
  glm::ivec2 texels{1, 1};
  bool whole = false;
};

/// Sets the uniforms of shaders/passes/view_of_input.glsl.
void set_view(const gl::Program& program, const std::string& sampler, const InputView& view, glm::ivec2 resolution) {
  program.set((sampler + "_view.scale").c_str(), glm::vec2(glm::dvec2(view.texels) / glm::dvec2(resolution)));
  program.set((sampler + "_view.corner").c_str(), glm::vec2(view.corner));
  program.set((sampler + "_view.texels").c_str(), glm::vec2(view.texels));
  program.set((sampler + "_view.whole").c_str(), view.whole ? 1.0F : 0.0F);
}

/// Only occlusion lets the texture unit interpolate.
gl::Filter filter_for_input(const Pass& pass, Slot slot) {
  const auto* survey = std::get_if<SurveyPass>(&pass.work);
  return survey != nullptr && survey->read == Read::occlusion && slot > 0 ? gl::Filter::linear : gl::Filter::nearest;
}

}  // namespace

ReadyPlan::ReadyPlan(Pipeline& pipeline, Plan plan, KeptPictures& kept, bool may_shortlist)
    : pipeline_(pipeline),
      plan_(std::move(plan)),
      kept_(kept),
      may_shortlist_(may_shortlist),
      shaders_(plan_.passes.size()) {
  for (size_t i = 0; i <= plan_.result; ++i) {
    if (plan_.passes[i].drawn()) drawn_.push_back(i);
    if (std::holds_alternative<WholePass>(plan_.passes[i].work)) whole(i);
  }
}

bool ReadyPlan::prepare(Moment moment) {
  if (prepared_ < drawn_.size()) {
    if (!std::holds_alternative<BlankPass>(plan_.passes[drawn_[prepared_]].work)) shader_of(drawn_[prepared_]);
    if (++prepared_ < drawn_.size()) return false;
  }
  const bool ready =
      std::ranges::all_of(steppers_, [&](auto& entry) { return entry.second.prepare(moment.seconds); }) &&
      std::all_of(wholes_.begin(), wholes_.upper_bound(plan_.result),
                  [&](auto& entry) { return entry.second.prepare(moment); });
  if (ready) hold_point_tables(moment.phase);
  return ready;
}

void ReadyPlan::hold_point_tables(double phase) {
  for (const size_t index : drawn_) {
    const Pass& pass = plan_.passes[index];
    for (Slot slot = 0; slot < pass.inputs.size(); ++slot) {
      if (points_sampler(pass, slot))
        point_tables_[pass.inputs[slot]] = free_point_table(pipeline_, plan_, plan_.input(pass, slot), phase);
    }
  }
}

std::optional<Shortlisting> ReadyPlan::shortlisting(size_t index) const {
  return may_shortlist_ ? shortlisting_of(plan_, plan_.passes[index]) : std::nullopt;
}

LoadedShader ReadyPlan::load_in_full(size_t index) {
  const auto measure = [this](const Pass& mean) { return measure_mean(pipeline_, mean); };
  return pipeline_.load(pass_shader(plan_, plan_.passes[index], pipeline_.catalog(), measure));
}

const LoadedShader& ReadyPlan::shader_of(size_t index) {
  std::optional<LoadedShader>& shader = shaders_[index];
  if (shader) return *shader;
  const std::optional<Shortlisting> lists = shortlisting(index);
  shader = lists ? pipeline_.load(shortlisted_shader(plan_, plan_.passes[index], pipeline_.catalog(), lists->points))
                 : load_in_full(index);
  for (const auto& buffers : shader->buffers) steppers_.try_emplace(buffers.get(), pipeline_, buffers);
  return *shader;
}

const LoadedShader& ReadyPlan::full_search_of(size_t index) {
  if (!full_searches_.contains(index)) full_searches_[index] = load_in_full(index);
  return full_searches_[index];
}

const gl::Program& ReadyPlan::use(size_t index, const Placement& placement, const TileInputs& inputs) {
  const Pass& pass = plan_.passes[index];
  const LoadedShader& shader = shader_of(index);
  std::vector<const BufferFrame*> frames;
  frames.reserve(shader.buffers.size());
  for (const auto& buffers : shader.buffers) frames.push_back(&steppers_.at(buffers.get()).frame());
  const gl::Program& program = pipeline_.use(shader, placement, frames);
  int unit = 0;
  const auto bind = [&](Slot slot, int target, const InputView& view) {
    const std::string sampler = input_sampler(pass, slot, target);
    view.texture->bind(unit, filter_for_input(pass, slot));
    program.set(sampler.c_str(), unit);
    // Images have the units from 1 on.
    unit += unit == 0 ? 1 + static_cast<int>(shader.images.size()) : 1;
    if (views_input(pass, slot)) set_view(program, sampler, view, placement.resolution);
  };
  for (Slot slot = 0; slot < pass.inputs.size(); ++slot) {
    const size_t input = pass.inputs[slot];
    if (slot == 0 && inputs.last_round != nullptr) {
      bind(slot, 0, {inputs.last_round, placement.origin, plan_.result_size(), true});
    } else if (points_sampler(pass, slot)) {
      bind(slot, 0, {point_tables_.at(input).get()});
    } else if (const auto found = wholes_.find(input); found != wholes_.end()) {
      bind(slot, 0, {&found->second.texture(), found->second.area().origin, found->second.texels(), true});
    } else {
      for (int target = 0; target < most_targets; ++target) {
        if (const auto& texture = inputs.outputs[input][target])
          bind(slot, target, {texture.get(), inputs.corner, plan_.resolution});
      }
    }
  }
  return program;
}

}  // namespace cellsmith
