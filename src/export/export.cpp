#include "cellsmith/export/export.hpp"

#include <algorithm>
#include <list>

#include "export/image_writer.hpp"
#include "render/job.hpp"

namespace cellsmith {

struct Export::State {
  struct Stream {
    Stream(const Output& output, glm::ivec2 size)
        : map(output.map), file(output.path), writer(open_png(file, {size, channel_count(map), output.depth})) {}
    Map map;
    PendingFile file;
    std::unique_ptr<ImageWriter> writer;
    Image band;
  };

  std::unique_ptr<Job> job;
  std::vector<Rect> tiles;
  size_t tiles_done = 0;
  std::list<Stream> streams;
};

Export::Export(Renderer& renderer, const Document& document, const std::vector<Output>& outputs,
               const RenderOptions& options)
    : state_(std::make_unique<State>()) {
  std::vector<Map> maps(outputs.size());
  std::ranges::transform(outputs, maps.begin(), &Output::map);
  state_->job = std::make_unique<Job>(renderer.pipeline(), document, maps,
                                      JobOptions{.phase = phase_at(document, options.time), .normal = options.normal});
  state_->tiles = state_->job->tiles();
  for (const Output& output : outputs) state_->streams.emplace_back(output, document.size);
}

Export::~Export() = default;

bool Export::step() {
  auto& [job, tiles, tiles_done, streams] = *state_;
  if (tiles_done == tiles.size()) return true;
  const Rect tile = tiles[tiles_done];
  const int width = job->resolution().x;
  job->evaluate(tile);
  for (State::Stream& stream : streams) {
    if (tile.origin.x == 0) stream.band = Image({width, tile.size.y}, channel_count(stream.map));
    job->read(stream.map, stream.band, {tile.origin.x, 0});
    if (tile.origin.x + tile.size.x == width) stream.writer->write(stream.band);
  }
  if (++tiles_done < tiles.size()) return false;
  for (State::Stream& stream : streams) {
    stream.writer->finish();
    stream.file.close();
  }
  for (State::Stream& stream : streams) stream.file.commit();
  return true;
}

double Export::progress() const {
  return static_cast<double>(state_->tiles_done) / static_cast<double>(state_->tiles.size());
}

void save_image(const Image& image, const std::filesystem::path& path) {
  PendingFile file(path);
  const std::unique_ptr<ImageWriter> writer = open_png(file, {image.size, image.channels, 8});
  writer->write(image);
  writer->finish();
  file.commit();
}

}  // namespace cellsmith
