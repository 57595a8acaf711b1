#include "cellsmith/export/export.hpp"

#include <algorithm>
#include <future>
#include <list>

#include "export/image_writer.hpp"
#include "render/job.hpp"

namespace cellsmith {

namespace {

/// A tile of a heavy material takes some tens of milliseconds in software.
constexpr glm::ivec2 tile_size{254, 254};

/// One file on its way. Its encoder works on another thread, one band behind the renderer.
struct Stream {
  Stream(const Output& output, glm::ivec2 size)
      : map(output.map), file(output.path), writer(open_png(file, {size, channel_count(map), output.depth})) {}

  /// Waits only briefly. Throws what the encoder threw.
  bool idle() {
    if (encoding.valid() && encoding.wait_for(std::chrono::milliseconds(2)) == std::future_status::ready)
      encoding.get();
    return !encoding.valid();
  }

  void encode_band(bool last) {
    encoding = std::async(std::launch::async, [this, last, rows = std::move(band)] {
      writer->write(rows);
      if (!last) return;
      writer->finish();
      file.close();
    });
  }

  Map map;
  PendingFile file;
  std::unique_ptr<ImageWriter> writer;
  Image band;
  std::future<void> encoding;  ///< Last, so that destruction waits for it first.
};

std::vector<Map> maps_of(const std::vector<Output>& outputs) {
  std::vector<Map> maps(outputs.size());
  std::ranges::transform(outputs, maps.begin(), &Output::map);
  return maps;
}

}  // namespace

struct Export::State {
  Job job;
  std::vector<Rect> tiles = job.tiles();
  size_t tiles_done = 0;
  std::list<Stream> streams;
};

Export::Export(Renderer& renderer, const Document& document, const std::vector<Output>& outputs,
               const RenderOptions& options)
    : state_(new State{
          Job(renderer.pipeline(), document, maps_of(outputs),
              {.moment = moment_at(document, options.time), .normal = options.normal, .tile_size = tile_size})}) {
  for (const Output& output : outputs) state_->streams.emplace_back(output, document.size);
}

Export::~Export() = default;

bool Export::step() {
  State& state = *state_;
  const auto encoders_idle = [&] { return std::ranges::all_of(state.streams, &Stream::idle); };
  if (state.tiles_done == state.tiles.size()) {
    if (!encoders_idle()) return false;
    for (Stream& stream : state.streams) stream.file.commit();
    state.streams.clear();
    return true;
  }
  if (!std::ranges::all_of(state.streams, [&](const Stream& stream) { return state.job.prepare(stream.map); }))
    return false;
  const Rect tile = state.tiles[state.tiles_done];
  const int width = state.job.resolution().x;
  const bool ends_band = tile.origin.x + tile.size.x == width;
  if (ends_band && !encoders_idle()) return false;

  state.job.evaluate(tile);
  ++state.tiles_done;
  for (Stream& stream : state.streams) {
    if (tile.origin.x == 0) stream.band = Image({width, tile.size.y}, channel_count(stream.map));
    state.job.read(stream.map, stream.band, {tile.origin.x, 0});
    if (ends_band) stream.encode_band(state.tiles_done == state.tiles.size());
  }
  return false;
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
