#include "render/pass_runner.hpp"

#include <algorithm>
#include <numbers>
#include <numeric>

#include "glsl/compose/pass_shader.hpp"
#include "render/free_points.hpp"
#include "render/patches.hpp"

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

/// The reliefs of a row of 128 square frames.
constexpr size_t own_budget = 128 << 20;

/// What costs much and seldom changes with an edit.
bool worth_keeping(const PassWork& work) {
  const auto* filter = std::get_if<FilterPass>(&work);
  return std::holds_alternative<NoisePass>(work) || std::holds_alternative<SurveyPass>(work) ||
         (filter != nullptr && filter->stage == FilterPass::Stage::finish);
}

template <class Output>
std::array<const gl::Texture*, most_targets> textures_of(const Output& output) {
  return {output[0].get(), output[1].get(), output[2].get()};
}

}  // namespace

PassRunner::PassRunner(Pipeline& pipeline, Plan plan, bool preview, bool draft)
    : PassRunner(pipeline, std::move(plan), preview ? nullptr : std::make_unique<KeptPictures>(own_budget),
                 draft ? &pipeline.draft_textures() : &pipeline.textures()) {}

PassRunner::PassRunner(Pipeline& pipeline, Plan plan, KeptPictures& kept)
    : PassRunner(pipeline, std::move(plan), nullptr, &kept) {}

PassRunner::PassRunner(Pipeline& pipeline, Plan plan, std::unique_ptr<KeptPictures> own, KeptPictures* kept)
    : pipeline_(pipeline),
      plan_(std::move(plan)),
      own_kept_(std::move(own)),
      kept_(own_kept_ ? *own_kept_ : *kept),
      revision_(pipeline.revision()),
      aprons_(plan_.aprons()),
      last_readers_(plan_.result + 1),
      shaders_(plan_.passes.size()),
      outputs_(plan_.result + 1) {
  for (size_t i = 0; i <= plan_.result; ++i) {
    const Pass& pass = plan_.passes[i];
    if (pass.drawn()) drawn_.push_back(i);
    if (std::holds_alternative<WholePass>(pass.work)) whole(i);
    for (const size_t input : pass.inputs) last_readers_[input] = i;
  }
}

/// It needs a program of its own, and other numbers may need another. So it is not for a preview, or a whole picture.
std::optional<Shortlisting> PassRunner::shortlisting(size_t index) const {
  return own_kept_ && pipeline_.tuned_for_llvmpipe() ? shortlisting_of(plan_, plan_.passes[index]) : std::nullopt;
}

LoadedShader PassRunner::load_in_full(size_t index) {
  const auto measure = [this](const Pass& mean) { return measure_mean(pipeline_, mean); };
  return pipeline_.load(pass_shader(plan_, plan_.passes[index], pipeline_.catalog(), measure));
}

void PassRunner::keep_surface_of(size_t layers) {
  for (size_t index = plan_.result; layers > 0;) {
    const Pass& pass = plan_.passes[index];
    const auto* stack = std::get_if<StackPass>(&pass.work);
    if (stack == nullptr) return;
    const bool summed = index == plan_.result && plan_.samples > 1;
    if (!summed && std::ranges::all_of(pass.layers, [&](size_t layer) { return layer < layers; }))
      kept_surface_ = index;
    if (kept_surface_ || !stack->below) return;
    index = pass.inputs[*stack->below];
  }
}

const LoadedShader& PassRunner::shader_of(size_t index) {
  std::optional<LoadedShader>& shader = shaders_[index];
  if (shader) return *shader;
  const std::optional<Shortlisting> lists = shortlisting(index);
  shader = lists ? pipeline_.load(shortlisted_shader(plan_, plan_.passes[index], pipeline_.catalog(), lists->points))
                 : load_in_full(index);
  for (const auto& buffers : shader->buffers) steppers_.try_emplace(buffers.get(), pipeline_, buffers);
  return *shader;
}

bool PassRunner::prepare_buffers(Moment moment) {
  return std::ranges::all_of(steppers_, [&](auto& entry) { return entry.second.prepare(moment.seconds); });
}

void PassRunner::hold_point_tables(double phase) {
  for (const size_t index : drawn_) {
    const Pass& pass = plan_.passes[index];
    for (Slot slot = 0; slot < pass.inputs.size(); ++slot) {
      if (points_sampler(pass, slot))
        point_tables_[pass.inputs[slot]] = free_point_table(pipeline_, plan_, plan_.input(pass, slot), phase);
    }
  }
}

bool PassRunner::prepare(Moment moment) {
  if (prepared_ < drawn_.size()) {
    if (!std::holds_alternative<BlankPass>(plan_.passes[drawn_[prepared_]].work)) shader_of(drawn_[prepared_]);
    if (++prepared_ < drawn_.size()) return false;
  }
  const bool ready = prepare_buffers(moment) && std::all_of(wholes_.begin(), wholes_.upper_bound(plan_.result),
                                                            [&](auto& entry) { return entry.second.prepare(moment); });
  if (ready) hold_point_tables(moment.phase);
  return ready;
}

void PassRunner::prepare_all(Moment moment) {
  while (!prepare(moment)) {
  }
}

double PassRunner::seconds_per_pixel() {
  double seconds = 0;
  for (const size_t index : drawn_) {
    if (!std::holds_alternative<BlankPass>(plan_.passes[index].work))
      seconds += seconds_per_pixel(index) * (index == plan_.result ? 1 : plan_.shrink * plan_.shrink);
  }
  return seconds * plan_.samples;
}

int PassRunner::tile_pixels(TilePace pace, glm::ivec2 usual) {
  // The passes before the result are what take the memory.
  const int most = std::max(TilePace::most_pixels / (plan_.shrink * plan_.shrink), pixels_in(usual));
  return std::min(pace.pixels(usual, seconds_per_pixel(), std::ranges::max(aprons_) / plan_.shrink), most);
}

void PassRunner::draw(Rect tile, Moment moment) {
  begin_tile(tile, moment);
  go_on(false);
}

bool PassRunner::draw_some(Rect tile, Moment moment) {
  if (!progress_ || tile != tile_ || moment != progress_->moment) begin_tile(tile, moment);
  return go_on(pipeline_.time_slice().open());
}

void PassRunner::begin_tile(Rect tile, Moment moment) {
  prepare_all(moment);
  tile_ = tile;
  area_ = plan_.area_for({tile.origin * plan_.shrink, tile.size * plan_.shrink});
  progress_ = {moment};
  std::ranges::fill(outputs_, Output());
  if (plan_.samples > 1) clear(outputs_[plan_.result] = borrow(plan_.passes[plan_.result].targets));
}

bool PassRunner::go_on(bool sliced) {
  for (Progress& at = *progress_; at.sample < plan_.samples; ++at.sample) {
    const Placement placement{area_.origin, plan_.resolution, at.moment, sample_offset(at.sample, plan_.samples)};
    if (at.wanted.empty()) at.wanted = take_kept(placement);
    for (const size_t index : drawn_) {
      if (!at.wanted[index]) continue;
      if (!draw_pass(index, placement, sliced)) return false;
      at.wanted[index] = false;
      for (const size_t input : plan_.passes[index].inputs) {
        if (last_readers_[input] == index) outputs_[input] = {};
      }
    }
    at.wanted.clear();
    std::fill(outputs_.begin(), outputs_.end() - 1, Output());
  }
  progress_.reset();
  return true;
}

/// Draws the rows that are left of a pass, or those that the time slice grants. True once it is complete.
bool PassRunner::draw_pass(size_t index, const Placement& placement, bool sliced) {
  constexpr int fewest_rows = 8;
  const Pass& pass = plan_.passes[index];
  const std::optional<Key> key = tile_key(index, placement);
  const bool summed = index == plan_.result && plan_.samples > 1;
  const bool by_rows = sliced && !std::holds_alternative<BlankPass>(pass.work) &&
                       (index != plan_.result || plan_.shrink == 1) && !shortlisting(index);
  for (int& done = progress_->rows; done < area_.size.y;) {
    int rows = area_.size.y - done;
    if (by_rows) rows = pipeline_.time_slice().grant(rows, area_.size.x * seconds_per_pixel(index), fewest_rows);
    if (rows == 0) return false;
    if (done == 0 && !summed) outputs_[index] = key ? allocate(pass.targets) : borrow(pass.targets);
    if (summed) {
      glBlendEquation(GL_FUNC_ADD);
      glBlendFunc(GL_ONE, GL_ONE);
      glEnable(GL_BLEND);
    }
    run(index, placement, done, rows);
    if (summed) glDisable(GL_BLEND);
    done += rows;
    if (sliced) pipeline_.pacer().keep_up();
  }
  progress_->rows = 0;
  for (int target = 0; key && target < most_targets; ++target) {
    if (const auto& texture = outputs_[index][target]) kept_.insert(key_of(*key, target), texture, texture->bytes());
  }
  return true;
}

void PassRunner::draw_round(size_t index, const gl::Texture& last, const gl::Texture& target, Rect area, Rect part,
                            Moment moment) {
  const Held state{&last, area.origin, plan_.result_size(), true};
  use(index, {area.origin, plan_.result_size(), moment}, &state);
  pipeline_.draw(target, part);
}

/// The pixels that a pass must draw of the tile in hand.
Rect PassRunner::part_for(size_t index) const {
  if (std::ranges::any_of(plan_.passes, &Pass::derivatives)) return area_;
  return Rect{tile_.origin * plan_.shrink, tile_.size * plan_.shrink}.grown(aprons_[index]);
}

/// Nothing for a pass whose tiles are not kept.
std::optional<Key> PassRunner::tile_key(size_t index, const Placement& placement) const {
  const Pass& pass = plan_.passes[index];
  const bool preview = &kept_ == &pipeline_.textures() || &kept_ == &pipeline_.draft_textures();
  if (!preview || (!worth_keeping(pass.work) && index != kept_surface_)) return std::nullopt;
  return key_of(pass.key, revision_, area_, part_for(index), placement.resolution, placement.sample,
                pass.seen(placement.moment));
}

/// Fills in the outputs that are in the cache, and says which passes are then left to draw.
std::vector<bool> PassRunner::take_kept(const Placement& placement) {
  std::vector<bool> wanted(plan_.result + 1);
  wanted.back() = true;
  for (size_t index = wanted.size(); index-- > 0;) {
    if (!wanted[index]) continue;
    if (const std::optional<Key> key = tile_key(index, placement)) {
      wanted[index] = false;
      for (int target = 0; target < most_targets; ++target) {
        if (plan_.passes[index].targets[target] == 0) continue;
        outputs_[index][target] = kept_.find(key_of(*key, target));
        if (!outputs_[index][target]) wanted[index] = true;
      }
    }
    for (const size_t input : plan_.passes[index].inputs) wanted[input] = wanted[input] || wanted[index];
  }
  return wanted;
}

Image PassRunner::read(Rect tile, int channels, Moment moment) {
  draw(tile, moment);
  Image image(tile.size, channels);
  pipeline_.read(result(), {tile.origin - area().origin, tile.size}, image);
  return image;
}

std::shared_ptr<gl::Texture> PassRunner::allocate(int channels) const {
  return std::make_shared<gl::Texture>(scratch_size(area_.size), float_format(channels));
}

PassRunner::Output PassRunner::allocate(const Targets& targets) const {
  Output output;
  for (int target = 0; target < most_targets; ++target) {
    if (targets[target] > 0) output[target] = allocate(targets[target]);
  }
  return output;
}

PassRunner::Output PassRunner::borrow(const Targets& targets) {
  Output output;
  for (int target = 0; target < most_targets; ++target) {
    if (targets[target] == 0) continue;
    const auto free = std::ranges::find_if(scratch_, [&](const std::shared_ptr<gl::Texture>& texture) {
      return texture.use_count() == 1 && texture->format() == float_format(targets[target]);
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

/// Makes the pass's program current, with its inputs. `first` stands in for the first of them.
const gl::Program& PassRunner::use(size_t index, const Placement& placement, const Held* first) {
  const Pass& pass = plan_.passes[index];
  const LoadedShader& shader = shader_of(index);
  std::vector<const BufferFrame*> frames;
  frames.reserve(shader.buffers.size());
  for (const auto& buffers : shader.buffers) frames.push_back(&steppers_.at(buffers.get()).frame());
  const gl::Program& program = pipeline_.use(shader, placement, frames);
  int unit = 0;
  const auto bind = [&](Slot slot, int target, const Held& held) {
    const std::string sampler = input_sampler(pass, slot, target);
    // Only occlusion lets the texture unit interpolate.
    const auto* survey = std::get_if<SurveyPass>(&pass.work);
    const bool horizon = survey != nullptr && survey->read == Read::occlusion && slot > 0;
    held.texture->bind(unit, horizon ? gl::Filter::linear : gl::Filter::nearest);
    program.set(sampler.c_str(), unit);
    // Images have the units from 1 on.
    unit += unit == 0 ? 1 + static_cast<int>(shader.images.size()) : 1;
    if (!views_input(pass, slot)) return;
    program.set((sampler + "_view.scale").c_str(),
                glm::vec2(glm::dvec2(held.texels) / glm::dvec2(placement.resolution)));
    program.set((sampler + "_view.corner").c_str(), glm::vec2(held.corner));
    program.set((sampler + "_view.texels").c_str(), glm::vec2(held.texels));
    program.set((sampler + "_view.whole").c_str(), held.whole ? 1.0F : 0.0F);
  };
  for (Slot slot = 0; slot < pass.inputs.size(); ++slot) {
    const size_t input = pass.inputs[slot];
    if (slot == 0 && first != nullptr) {
      bind(slot, 0, *first);
    } else if (points_sampler(pass, slot)) {
      bind(slot, 0, {point_tables_.at(input).get()});
    } else if (const auto found = wholes_.find(input); found != wholes_.end()) {
      bind(slot, 0, {&found->second.texture(), found->second.area().origin, found->second.texels(), true});
    } else {
      for (int target = 0; target < most_targets; ++target) {
        if (outputs_[input][target])
          bind(slot, target, {outputs_[input][target].get(), area_.origin, plan_.resolution});
      }
    }
  }
  return program;
}

/// Where a list falls short, the full search goes underneath. So which of the two draws a pixel depends on nothing
/// else.
void PassRunner::run_shortlisted(size_t index, const Placement& placement, int patch_side) {
  constexpr glm::ivec2 block_size{256, 256};
  const auto targets = textures_of(outputs_[index]);
  const auto draw_lists = [&](std::span<const Rect> blocks) {
    pipeline_.use(shader_of(index), placement);
    return draw_patches(pipeline_, shader_of(index), patch_side, targets, area_.origin, blocks);
  };
  const Rect part = part_for(index);
  std::vector<Rect> blocks = tiles_of(part.size, block_size);
  for (Rect& block : blocks) block.origin += part.origin;
  blocks = draw_lists(blocks);
  if (blocks.empty()) return;
  if (!full_searches_.contains(index)) full_searches_[index] = load_in_full(index);
  pipeline_.use(full_searches_[index], placement);
  for (const Rect& block : blocks) pipeline_.draw(targets, {block.origin - area_.origin, block.size});
  draw_lists(blocks);
}

/// The rows are counted in the area.
void PassRunner::run(size_t index, const Placement& placement, int first_row, int rows) {
  const Pass& pass = plan_.passes[index];
  if (std::holds_alternative<BlankPass>(pass.work)) return clear(outputs_[index]);
  if (const std::optional<Shortlisting> lists = shortlisting(index))
    return run_shortlisted(index, placement, lists->patch_side);
  if (index == plan_.result && plan_.shrink > 1) {
    use(index, {tile_.origin, plan_.result_size(), placement.moment});
    return pipeline_.draw(textures_of(outputs_[index]), {.size = tile_.size});
  }
  const gl::Program& program = use(index, placement);
  for (const Rect& part : pass.derivatives ? plan_.parts_of(area_) : std::vector{part_for(index)}) {
    program.set("u_span", glm::vec4(glm::vec2(part.origin) + 0.5F, glm::vec2(part.origin + part.size) - 0.5F));
    const glm::ivec2 corner = part.origin - area_.origin;
    const int top = std::max(corner.y, first_row);
    const Rect place{{corner.x, top}, {part.size.x, std::min(corner.y + part.size.y, first_row + rows) - top}};
    if (place.size.y <= 0) continue;
    if (std::holds_alternative<NoisePass>(pass.work)) {
      pipeline_.draw(shader_of(index), *outputs_[index][0], place);
    } else {
      pipeline_.draw(textures_of(outputs_[index]), place);
    }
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
