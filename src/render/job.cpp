#include "render/job.hpp"

#include <cassert>

namespace cellsmith {
namespace {

PlanOptions planning_for(const Pipeline& pipeline, const JobOptions& options) {
  return {.purpose = options.preview ? Purpose::preview : Purpose::file,
          .resolution = options.resolution,
          .green_down = options.normal == NormalConvention::directx,
          .relief_width = options.relief_width,
          .subject = options.subject,
          .section = options.moment.section,
          .may_tailor = !options.preview && pipeline.tuned_for_llvmpipe()};
}

Keeping keeping_for(const JobOptions& options) {
  if (!options.preview) return Keeping::for_file;
  return options.draft ? Keeping::for_draft : Keeping::for_preview;
}

std::string finishing_pass(const MapPass& work) {
  if (work.map == Map::normal) return work.on_sphere ? "passes/sphere_normal.frag" : "passes/normal.frag";
  if (work.map == Map::ao && !work.relief) return "passes/open_sky.frag";
  if (work.map == Map::ao) return work.on_sphere ? "passes/sphere_occlusion.frag" : "passes/occlusion.frag";
  return is_color(work.map) ? "passes/color.frag" : "passes/channel.frag";
}

/// Sets the uniforms of shaders/passes/occlusion.frag.
void bind_relief(const gl::Program& program, const WholePicture& relief, const MapPass& occlusion) {
  constexpr int unit = 1;
  const glm::dvec2 size = relief.area().size;
  const glm::dvec2 scale = glm::dvec2(relief.texels()) / size;
  relief.texture().bind(unit, gl::Filter::linear);
  program.set("u_relief", unit);
  program.set("u_relief_from_uv", glm::vec4(scale, glm::dvec2(-relief.area().origin) / size));
  program.set("u_radius", glm::vec2(occlusion.occlusion_radius * scale));
  program.set("u_steepness", static_cast<float>(occlusion.depth / occlusion.occlusion_radius.x));
  program.set("u_strength", static_cast<float>(occlusion.occlusion));
}

}  // namespace

Job::Job(Pipeline& pipeline, const Document& document, const std::vector<Map>& maps, const JobOptions& options)
    : pipeline_(pipeline),
      tile_size_(options.tile_size),
      pace_(options.pace),
      moment_(options.moment),
      runner_(pipeline, plan_maps(document, maps, pipeline.catalog(), planning_for(pipeline, options)),
              keeping_for(options)) {
  runner_.keep_surface_of(options.unchanged_layers);
}

Key Job::fingerprint(Map map) const {
  const Pass& pass = runner_.plan().pass_for(map);
  return key_of(pass.key, pass.seen(moment_), pipeline_.revision());
}

WholePicture* Job::relief_for(Map map) {
  const Pass& pass = runner_.plan().pass_for(map);
  const std::optional<Slot> relief = std::get<MapPass>(pass.work).relief;
  return relief ? &runner_.whole(pass.inputs[*relief]) : nullptr;
}

bool Job::prepare(Map map) {
  WholePicture* relief = relief_for(map);
  return runner_.prepare(moment_) && (relief == nullptr || relief->prepare(moment_));
}

void Job::evaluate(Rect tile) {
  assert(glm::min(tile.size, resolution()) == tile.size);
  tile_ = tile;
  written_ = {};
  runner_.draw(tile, moment_);
}

bool Job::evaluate_some(Rect tile) {
  tile_ = tile;
  written_ = {};
  return runner_.draw_some(tile, moment_);
}

void Job::finish(Map map, const gl::Texture& destination, glm::ivec2 at, std::optional<int> first_channel) {
  while (!prepare(map)) {
  }
  const auto& work = std::get<MapPass>(runner_.plan().pass_for(map).work);
  const MapPlace place = place_of(map);
  glm::vec4 channel(0);
  channel[place.channel] = 1;
  const gl::Program& program = pipeline_.use_pass(finishing_pass(work));
  Pipeline::place(program, {.origin = tile_.origin - at, .resolution = resolution(), .moment = moment_});
  runner_.result(place.target).bind(0);
  program.set("u_shift", glm::vec2(tile_.origin - runner_.area().origin - at));
  program.set("u_share", 1.0F / static_cast<float>(runner_.plan().samples));
  program.set("u_channel", channel);
  program.set("u_depth", static_cast<float>(work.depth));
  program.set("u_green", work.green_down ? -1.0F : 1.0F);
  if (const WholePicture* relief = relief_for(map)) bind_relief(program, *relief, work);
  const auto writes = [&](int index) {
    return static_cast<GLboolean>(!first_channel ||
                                  (index >= *first_channel && index < *first_channel + channel_count(map)));
  };
  glColorMask(writes(0), writes(1), writes(2), writes(3));
  pipeline_.draw(destination, {at, tile_.size});
  glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
}

/// A number that the stack wrote needs no pass to finish it.
void Job::read_written(Map map, Rect area, Image& image, glm::ivec2 at) {
  const MapPlace place = place_of(map);
  const gl::Texture& target = runner_.result(place.target);
  const int channels = target.format() == GL_R32F ? 1 : 4;
  if (channels == 1 && samples() == 1) return pipeline_.read(target, area, image, at);
  if (written_.values.empty()) pipeline_.read(target, area, written_ = Image(area.size, channels));
  const float share = 1.0F / static_cast<float>(samples());
  for (int y = 0; y < area.size.y; ++y) {
    const float* from = &written_.values[written_.index(0, y) + place.channel];
    for (float& value : std::span(image.values).subspan(image.index(at.x, at.y + y), area.size.x)) {
      value = share * *from;
      from += channels;
    }
  }
}

void Job::read(Map map, Image& image, glm::ivec2 at) {
  const Plan& plan = runner_.plan();
  const Rect in_result{tile_.origin - runner_.area().origin, tile_.size};
  if (std::holds_alternative<NoisePass>(plan.passes[plan.result].work))
    return pipeline_.read(runner_.result(), in_result, image, at);
  if (map == written_map(map) && !is_color(map) && image.channels == 1) return read_written(map, in_result, image, at);
  const GLenum format = image.channels == 1 ? GL_R32F : GL_RGBA32F;
  gl::Texture& staging = staging_.try_emplace(image.channels, tile_.size, format).first->second;
  if (const glm::ivec2 room = glm::max(staging.size(), tile_.size); room != staging.size()) staging = {room, format};
  finish(map, staging, {0, 0});
  pipeline_.read(staging, {.size = tile_.size}, image, at);
}

}  // namespace cellsmith
