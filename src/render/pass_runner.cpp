#include "render/pass_runner.hpp"

#include <algorithm>
#include <numbers>
#include <numeric>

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

}  // namespace

PassRunner::PassRunner(Pipeline& pipeline, Plan plan, Keeping keeping)
    : PassRunner(pipeline, std::move(plan),
                 keeping == Keeping::for_file ? std::make_unique<KeptPictures>(own_budget) : nullptr,
                 keeping == Keeping::for_draft ? &pipeline.draft_textures() : &pipeline.textures()) {}

PassRunner::PassRunner(Pipeline& pipeline, Plan plan, KeptPictures& kept)
    : PassRunner(pipeline, std::move(plan), nullptr, &kept) {}

PassRunner::PassRunner(Pipeline& pipeline, Plan planned, std::unique_ptr<KeptPictures> own, KeptPictures* kept)
    : pipeline_(pipeline),
      own_kept_(std::move(own)),
      kept_(own_kept_ ? *own_kept_ : *kept),
      ready_(pipeline, std::move(planned), kept_, own_kept_ && pipeline.tuned_for_llvmpipe()),
      revision_(pipeline.revision()),
      aprons_(plan().aprons()),
      last_readers_(plan().result + 1),
      outputs_(plan().result + 1) {
  for (size_t i = 0; i <= plan().result; ++i) {
    for (const size_t input : plan().passes[i].inputs) last_readers_[input] = i;
  }
}

void PassRunner::keep_surface_of(size_t layers) {
  for (size_t index = plan().result; layers > 0;) {
    const Pass& pass = plan().passes[index];
    const auto* stack = std::get_if<StackPass>(&pass.work);
    if (stack == nullptr) return;
    const bool summed = index == plan().result && plan().samples > 1;
    if (!summed && std::ranges::all_of(pass.layers, [&](size_t layer) { return layer < layers; }))
      kept_surface_ = index;
    if (kept_surface_ || !stack->below) return;
    index = pass.inputs[*stack->below];
  }
}

void PassRunner::prepare_all(Moment moment) {
  while (!prepare(moment)) {
  }
}

double PassRunner::seconds_per_pixel() {
  double seconds = 0;
  for (const size_t index : ready_.drawn()) {
    if (!std::holds_alternative<BlankPass>(plan().passes[index].work))
      seconds += seconds_per_pixel(index) * (index == plan().result ? 1 : plan().shrink * plan().shrink);
  }
  return seconds * plan().samples;
}

int PassRunner::tile_pixels(TilePace pace, glm::ivec2 usual) {
  // The passes before the result are what take the memory.
  const int most = std::max(TilePace::most_pixels / (plan().shrink * plan().shrink), pixels_in(usual));
  return std::min(pace.pixels(usual, seconds_per_pixel(), std::ranges::max(aprons_) / plan().shrink), most);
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
  area_ = plan().area_for({tile.origin * plan().shrink, tile.size * plan().shrink});
  progress_ = {moment};
  std::ranges::fill(outputs_, PassOutput());
  if (plan().samples > 1)
    pipeline_.clear(
        textures_of(outputs_[plan().result] = scratch_.borrow(plan().passes[plan().result].targets, area_.size)));
}

bool PassRunner::go_on(bool sliced) {
  for (Progress& at = *progress_; at.sample < plan().samples; ++at.sample) {
    const Placement placement{area_.origin, plan().resolution, at.moment, sample_offset(at.sample, plan().samples)};
    if (at.wanted.empty()) at.wanted = take_kept(placement);
    for (const size_t index : ready_.drawn()) {
      if (!at.wanted[index]) continue;
      if (!draw_pass(index, placement, sliced)) return false;
      at.wanted[index] = false;
      for (const size_t input : plan().passes[index].inputs) {
        if (last_readers_[input] == index) outputs_[input] = {};
      }
    }
    at.wanted.clear();
    std::fill(outputs_.begin(), outputs_.end() - 1, PassOutput());
  }
  progress_.reset();
  return true;
}

/// Draws the rows that are left of a pass, or those that the time slice grants. True once it is complete.
bool PassRunner::draw_pass(size_t index, const Placement& placement, bool sliced) {
  constexpr int fewest_rows = 8;
  const Pass& pass = plan().passes[index];
  const std::optional<Key> key = tile_key(index, placement);
  const bool summed = index == plan().result && plan().samples > 1;
  const bool by_rows = sliced && !std::holds_alternative<BlankPass>(pass.work) &&
                       (index != plan().result || plan().shrink == 1) && !ready_.shortlisting(index);
  for (int& done = progress_->rows; done < area_.size.y;) {
    int rows = area_.size.y - done;
    if (by_rows) rows = pipeline_.time_slice().grant(rows, area_.size.x * seconds_per_pixel(index), fewest_rows);
    if (rows == 0) return false;
    // What is kept must not be lent again.
    ScratchTextures fresh;
    if (done == 0 && !summed) outputs_[index] = (key ? fresh : scratch_).borrow(pass.targets, area_.size);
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
  ready_.use(index, {area.origin, plan().result_size(), moment}, {outputs_, area_.origin, &last});
  pipeline_.draw(target, part);
}

/// The pixels that a pass must draw of the tile in hand.
Rect PassRunner::part_for(size_t index) const {
  if (std::ranges::any_of(plan().passes, &Pass::derivatives)) return area_;
  return Rect{tile_.origin * plan().shrink, tile_.size * plan().shrink}.grown(aprons_[index]);
}

/// Nothing for a pass whose tiles are not kept.
std::optional<Key> PassRunner::tile_key(size_t index, const Placement& placement) const {
  const Pass& pass = plan().passes[index];
  const bool preview = &kept_ == &pipeline_.textures() || &kept_ == &pipeline_.draft_textures();
  if (!preview || (!worth_keeping(pass.work) && index != kept_surface_)) return std::nullopt;
  return key_of(pass.key, revision_, area_, part_for(index), placement.resolution, placement.sample,
                pass.seen(placement.moment));
}

/// Fills in the outputs that are in the cache, and says which passes are then left to draw.
std::vector<bool> PassRunner::take_kept(const Placement& placement) {
  std::vector<bool> wanted(plan().result + 1);
  wanted.back() = true;
  for (size_t index = wanted.size(); index-- > 0;) {
    if (!wanted[index]) continue;
    if (const std::optional<Key> key = tile_key(index, placement)) {
      wanted[index] = false;
      for (int target = 0; target < most_targets; ++target) {
        if (plan().passes[index].targets[target] == 0) continue;
        outputs_[index][target] = kept_.find(key_of(*key, target));
        if (!outputs_[index][target]) wanted[index] = true;
      }
    }
    for (const size_t input : plan().passes[index].inputs) wanted[input] = wanted[input] || wanted[index];
  }
  return wanted;
}

Image PassRunner::read(Rect tile, int channels, Moment moment) {
  draw(tile, moment);
  Image image(tile.size, channels);
  pipeline_.read(result(), {tile.origin - area().origin, tile.size}, image);
  return image;
}

/// The rows are counted in the area.
void PassRunner::run(size_t index, const Placement& placement, int first_row, int rows) {
  const Pass& pass = plan().passes[index];
  if (std::holds_alternative<BlankPass>(pass.work)) return pipeline_.clear(textures_of(outputs_[index]));
  if (ready_.shortlisting(index))
    return draw_shortlisted(pipeline_, ready_, index, placement, outputs_[index], part_for(index));
  if (index == plan().result && plan().shrink > 1) {
    ready_.use(index, {tile_.origin, plan().result_size(), placement.moment}, {outputs_, area_.origin});
    return pipeline_.draw(textures_of(outputs_[index]), {.size = tile_.size});
  }
  const gl::Program& program = ready_.use(index, placement, {outputs_, area_.origin});
  for (const Rect& part : pass.derivatives ? plan().parts_of(area_) : std::vector{part_for(index)}) {
    program.set("u_span", glm::vec4(glm::vec2(part.origin) + 0.5F, glm::vec2(part.origin + part.size) - 0.5F));
    const glm::ivec2 corner = part.origin - area_.origin;
    const int top = std::max(corner.y, first_row);
    const Rect place{{corner.x, top}, {part.size.x, std::min(corner.y + part.size.y, first_row + rows) - top}};
    if (place.size.y <= 0) continue;
    if (std::holds_alternative<NoisePass>(pass.work)) {
      pipeline_.draw(ready_.shader_of(index), *outputs_[index][0], place);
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
