#include "cellsmith/export/export.hpp"

#include <future>

#include "cellsmith/document/validate.hpp"
#include "export/encoder.hpp"

namespace cellsmith {
namespace {

std::vector<Map> maps_of(const Take& take) {
  std::set<Map> maps;
  for (const ImageFile& image : take.images) {
    for (const Channel& channel : image.packing.channels) {
      if (channel.map) maps.insert(*channel.map);
    }
  }
  return {maps.begin(), maps.end()};
}

FilePlan plan_of(const Document& document, const std::vector<Output>& outputs) {
  Take take{.seed = document.seed};
  for (const Output& output : outputs)
    take.images.push_back({output.path, plain_packing(output.map), find_format("png", output.depth)});
  return {.takes{take}, .finish{.recipe = false}};
}

}  // namespace

/// Each image has an encoder on a thread of its own, one band behind the renderer, even from one take to the next.
struct Export::State {
  void begin_take() {
    bands.reset();
    encoders.clear();
    if (takes_done == plan.takes.size()) return;
    const Take& take = plan.takes[takes_done];
    document.seed = take.seed;
    if (take.material) {
      PendingFile& file = files.add(take.material->path);
      file.write(take.material->text);
      file.close();
    }
    for (const ImageFile& image : take.images) {
      encoders.push_back(std::make_shared<Encoder>(files.add(image.path), image, document.size * plan.grid, plan.finish,
                                                   document, renderer.catalog()));
    }
    std::vector<RenderOptions> frames(plan.grid.x * plan.grid.y, options);
    for (int i = 0; i < std::ssize(frames); ++i) frames[i].time += plan.delay_of(take.first_frame + i, document);
    bands.emplace(renderer.pipeline(), simplified(document), maps_of(take), frames, plan.grid.x);
  }

  /// Waits only briefly. Throws what an encoder threw.
  bool encoders_idle() {
    while (!encoding.empty() && encoding.back().wait_for(std::chrono::milliseconds(2)) == std::future_status::ready) {
      std::future<void> finished = std::move(encoding.back());
      encoding.pop_back();
      finished.get();
    }
    return encoding.empty();
  }

  void encode(const std::shared_ptr<const Band>& band) {
    for (const std::shared_ptr<Encoder>& encoder : encoders)
      encoding.push_back(std::async(std::launch::async, [encoder, band] { encoder->write(*band); }));
  }

  Renderer& renderer;
  Document document;
  FilePlan plan;
  RenderOptions options;
  size_t takes_done = 0;
  PendingFiles files;
  std::optional<BandRenderer> bands;  ///< Nothing once every take is drawn.
  std::vector<std::shared_ptr<Encoder>> encoders;
  std::vector<std::future<void>> encoding;  ///< Last, so that destruction waits for them first.
};

Export::Export(Renderer& renderer, const Document& document, const std::vector<Output>& outputs,
               const RenderOptions& options)
    : Export(renderer, document, plan_of(document, outputs), options) {}

Export::Export(Renderer& renderer, const Document& document, const FilePlan& plan, const RenderOptions& options)
    : state_(new State{renderer, document, plan, options}) {
  validate(document, renderer.catalog());
  state_->begin_take();
}

Export::~Export() = default;

bool Export::step() {
  State& state = *state_;
  if ((state.bands && !state.bands->step()) || !state.encoders_idle()) return false;
  if (!state.bands) {
    state.files.commit();
    return true;
  }
  state.encode(std::make_shared<Band>(state.bands->take_band()));
  if (state.bands->done()) {
    ++state.takes_done;
    state.begin_take();
  }
  return false;
}

double Export::progress() const {
  const double takes = static_cast<double>(state_->takes_done) + (state_->bands ? state_->bands->progress() : 0);
  return takes / static_cast<double>(state_->plan.takes.size());
}

void save_image(const Image& image, const std::filesystem::path& path) {
  PendingFile file(path);
  const ImageHeader header{Format::png8, image.size, image.channels};
  const std::unique_ptr<ImageWriter> writer = open_png(file, header);
  for (int y = 0; y < image.size.y; ++y) writer->write({&image.values[image.index(0, y)], header.row_values()});
  writer->finish();
  file.commit();
}

}  // namespace cellsmith
