#include "render/job.hpp"

#include <algorithm>
#include <cassert>

#include "cellsmith/document/validate.hpp"

namespace cellsmith {
namespace {

Document validated(Document document, const Catalog& catalog) {
  validate(document, catalog);
  return document;
}

std::string finishing_pass(Map map) {
  if (map == Map::normal) return "passes/normal.frag";
  if (map == Map::ao) return "passes/occlusion.frag";
  return is_color(map) ? "passes/color.frag" : "passes/channel.frag";
}

}  // namespace

Job::Job(Pipeline& pipeline, Document document, std::vector<Map> maps, const JobOptions& options)
    : pipeline_(pipeline),
      document_(validated(std::move(document), pipeline.catalog())),
      maps_(std::move(maps)),
      options_(options),
      resolution_(options.resolution.value_or(document_.size)),
      apron_(std::ranges::count(maps_, Map::normal) > 0 ? 1 : 0),
      stack_(pipeline, document_, maps_, resolution_, options.moment, options.keep_fields) {
  const glm::ivec2 largest = scratch_size(glm::min(resolution_, options.tile_size) + 2 * apron_);
  const bool height_alone = std::ranges::all_of(maps_, [](Map map) { return written_map(map) == Map::height; });
  for (const Map map : maps_) {
    const int target = slot_of(map).target;
    if (targets_[target] == nullptr)
      targets_[target] = &surface_[target].emplace(largest, height_alone ? GL_R32F : GL_RGBA32F);
  }
}

bool Job::prepare(Map map) {
  if (!stack_.prepare()) return false;
  if (map != Map::ao) return true;
  if (!relief_)
    relief_.emplace(pipeline_, document_, options_.moment, options_.relief_width, options_.tile_size + 2,
                    options_.keep_fields);
  return relief_->prepare();
}

void Job::evaluate(Rect tile) {
  assert(glm::min(tile.size, glm::min(resolution_, options_.tile_size)) == tile.size);
  tile_ = tile;
  stack_.draw(tile.grown(apron_), document_.samples, targets_);
}

void Job::finish(Map map, const gl::Texture& destination, glm::ivec2 at) {
  assert(std::ranges::count(maps_, map) > 0);
  while (!prepare(map)) {
  }
  const SurfaceSlot slot = slot_of(map);
  glm::vec4 channel(0);
  channel[slot.channel] = 1;
  const gl::Program& program = pipeline_.use_pass(finishing_pass(map));
  Pipeline::place(program, {.origin = tile_.origin - at, .resolution = resolution_});
  targets_[slot.target]->bind(0);
  program.set("u_shift", glm::vec2(apron_ - at));
  program.set("u_share", 1.0F / static_cast<float>(document_.samples));
  program.set("u_channel", channel);
  program.set("u_depth", static_cast<float>(document_.material.depth));
  program.set("u_green", options_.normal == NormalConvention::opengl ? 1.0F : -1.0F);
  if (map == Map::ao && relief_) relief_->bind(program, 1);
  pipeline_.draw(destination, {at, tile_.size});
}

void Job::read(Map map, Image& image, glm::ivec2 at) {
  const GLenum format = image.channels == 1 ? GL_R32F : GL_RGBA32F;
  const gl::Texture& staging =
      staging_.try_emplace(image.channels, glm::min(resolution_, options_.tile_size), format).first->second;
  finish(map, staging, {0, 0});
  pipeline_.read(staging, {.size = tile_.size}, image, at);
}

}  // namespace cellsmith
