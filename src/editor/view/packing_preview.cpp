#include "editor/view/packing_preview.hpp"

#include <algorithm>
#include <span>
#include <utility>

#include "document/channels.hpp"
#include "document/domains.hpp"
#include "editor/view/picture_textures.hpp"
#include "export/export_plan.hpp"

namespace cellsmith::editor {
namespace {

/// Odd, as a draft's sides are, so that the preview's programs serve.
constexpr int packed_picture_side = 279;
constexpr size_t most_packed_pictures = 64;

/// With a map come all the others, from the program that was compiled for the window.
Band draw_planes(WorkerLink& link, const Document& document, const Plane& plane, glm::ivec2 size,
                 const JobOptions& options) {
  Pipeline& pipeline = link.renderer().pipeline();
  const auto* layer = std::get_if<LayerPlane>(&plane);
  PlaneJob job = layer != nullptr ? PlaneJob(pipeline, document, *layer, options)
                                  : PlaneJob(pipeline, document, maps_of(document.domain), options);
  Band planes;
  while (!job.prepare(options.moment)) {
    if (link.stopping()) return planes;
  }
  job.draw({.size = size}, planes, size, {0, 0});
  return planes;
}

}  // namespace

PackingPreview::PackingPreview(Workers& workers, Document document, Moment moment)
    : document_(std::move(document)), moment_(moment), worker_(workers) {}

void PackingPreview::aim(glm::ivec2 export_size, NormalConvention normal, bool cube) {
  const Section section{.face = cube ? std::optional(CubeFace::positive_z) : std::nullopt};
  const glm::ivec2 size =
      fit_within(section_size({.size = export_size, .domain = document_.domain}, section), packed_picture_side);
  if (size == size_ && normal == normal_ && section == moment_.section) return;
  moment_.section = section;
  document_ = sized_for(std::move(document_), {.width = export_size.x, .height = export_size.y});
  size_ = size;
  normal_ = normal;
  worker_.drop();
  drawing_ = false;
  failed_.clear();
  planes_.clear();
  pictures_.clear();
}

std::shared_ptr<gl::Texture> PackingPreview::picture(const std::vector<Channel>& channels) {
  bool drawn = true;
  for (const Plane& plane : planes_of(channels)) {
    if (planes_.contains(plane)) continue;
    drawn = false;
    if (!failed_.contains(plane) && !drawing_) draw(plane);
  }
  if (!drawn) return nullptr;
  std::string key;
  for (const Channel& channel : channels) key += channel_text(channel) + '\n';
  if (pictures_.size() > most_packed_pictures) pictures_.clear();
  std::shared_ptr<gl::Texture>& kept = pictures_[key];
  if (!kept) kept = packed(channels);
  return kept;
}

std::shared_ptr<gl::Texture> PackingPreview::packed(const std::vector<Channel>& channels) const {
  std::vector<Channel> shown = channels.size() == 1 ? std::vector(3, channels.front()) : channels;
  shown.resize(4);
  Image image(size_, 4);
  for (int y = 0; y < size_.y; ++y)
    pack_row(planes_, y, shown, std::span(image.values).subspan(image.index(0, y), shown.size() * size_.x));
  return mipmapped_texture_of(image);
}

void PackingPreview::draw(const Plane& plane) {
  Document draft = document_;
  draft.samples = 1;
  const JobOptions options{.resolution = moment_.section.face ? size_ * glm::ivec2(4, 2) : size_,
                           .moment = moment_,
                           .normal = normal_,
                           .relief_width = small_relief_width,
                           .preview = true};
  const auto work = [this, draft, plane, size = size_, options](WorkerLink& link) {
    link.send(
        [this, drawn = draw_planes(link, draft, plane, size, options)] { planes_.insert(drawn.begin(), drawn.end()); });
  };
  drawing_ = true;
  worker_.start(work, [this, plane](const WorkEnd&) {
    // Planning or starting the export meets the same error, and shows it.
    if (!planes_.contains(plane)) failed_.insert(plane);
    drawing_ = false;
  });
}

}  // namespace cellsmith::editor
