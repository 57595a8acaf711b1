#include "render/job.hpp"

#include <cassert>

namespace cellsmith {
namespace {

std::string finishing_pass(Map map) {
  if (map == Map::normal) return "passes/normal.frag";
  if (map == Map::ao) return "passes/occlusion.frag";
  return is_color(map) ? "passes/color.frag" : "passes/channel.frag";
}

}  // namespace

Job::Job(Pipeline& pipeline, const Document& document, const std::vector<Map>& maps, const JobOptions& options)
    : pipeline_(pipeline),
      tile_size_(options.tile_size),
      preview_(options.preview),
      moment_(options.moment),
      runner_(pipeline, plan_maps(document, maps, pipeline.catalog(), options.planning()), options.preview) {}

Key Job::fingerprint(Map map) const {
  const Pass& pass = runner_.plan().pass_for(map);
  return key_of(pass.key, pass.seen(moment_), pipeline_.revision());
}

bool Job::prepare(Map map) {
  if (!runner_.prepare()) return false;
  const Pass& pass = runner_.plan().pass_for(map);
  const std::optional<Slot> relief = std::get<MapPass>(pass.work).relief;
  if (!relief) return true;
  if (!relief_) relief_.emplace(pipeline_, runner_.plan().input(pass, *relief), tile_size_ + 2, preview_);
  return relief_->prepare(moment_);
}

void Job::evaluate(Rect tile) {
  assert(glm::min(tile.size, glm::min(resolution(), tile_size_)) == tile.size);
  tile_ = tile;
  runner_.draw(tile, moment_);
}

void Job::finish(Map map, const gl::Texture& destination, glm::ivec2 at) {
  while (!prepare(map)) {
  }
  const auto& work = std::get<MapPass>(runner_.plan().pass_for(map).work);
  const MapPlace place = place_of(map);
  glm::vec4 channel(0);
  channel[place.channel] = 1;
  const gl::Program& program = pipeline_.use_pass(finishing_pass(map));
  Pipeline::place(program, {.origin = tile_.origin - at, .resolution = resolution()});
  runner_.result(place.target).bind(0);
  program.set("u_shift", glm::vec2(tile_.origin - runner_.area().origin - at));
  program.set("u_share", 1.0F / static_cast<float>(runner_.plan().samples));
  program.set("u_channel", channel);
  program.set("u_depth", static_cast<float>(work.depth));
  program.set("u_green", work.green_down ? -1.0F : 1.0F);
  if (work.relief && relief_) relief_->bind(program, 1, work);
  pipeline_.draw(destination, {at, tile_.size});
}

void Job::read(Map map, Image& image, glm::ivec2 at) {
  const GLenum format = image.channels == 1 ? GL_R32F : GL_RGBA32F;
  const gl::Texture& staging =
      staging_.try_emplace(image.channels, glm::min(resolution(), tile_size_), format).first->second;
  finish(map, staging, {0, 0});
  pipeline_.read(staging, {.size = tile_.size}, image, at);
}

}  // namespace cellsmith
