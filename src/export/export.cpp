#include "cellsmith/export/export.hpp"

#include <algorithm>
#include <future>
#include <utility>

#include "base/fail.hpp"
#include "base/words.hpp"
#include "cellsmith/document/validate.hpp"
#include "export/encoder.hpp"
#include "export/engine_files.hpp"
#include "export/input_guard.hpp"
#include "render/pipeline.hpp"

namespace cellsmith {
namespace {

std::set<Plane> planes_in(const FileSet& set) {
  std::set<Plane> planes;
  for (const ImageFile& image : set.images) planes.merge(planes_of(image.packing.channels));
  // A band has its rows from a plane, even where every channel is a constant.
  if (planes.empty()) planes.insert(Map::metallic);
  return planes;
}

MapRequest request_for(const Output& output, bool loops) {
  const bool gif = loops && lowercase(output.path.extension().string()) == ".gif";
  const Format format = output.format ? *output.format : find_format(gif ? "gif" : "png", output.depth);
  const bool takes_alpha = loops || format == Format::gif;
  return {output.path, output.map, format, takes_alpha ? std::vector<Channel>() : plain_packing(output.map).channels};
}

FilePlan plain_files(const Document& document, const std::vector<Output>& outputs, FileLayout layout,
                     const std::optional<Loop>& loop, const Catalog& catalog) {
  std::vector<MapRequest> requests(outputs.size());
  std::ranges::transform(outputs, requests.begin(),
                         [&](const Output& output) { return request_for(output, loop.has_value()); });
  if (!loop) return plan_requests(document, requests, {.layout = layout}, {.recipe = false});
  // The timing is worked out from the document, so that must be sound first.
  validate(document, catalog);
  if (loop->frames < 0) fail("a loop cannot have {} frames", loop->frames);
  const int frames = loop->frames > 0 ? loop->frames : usual_frames(document, catalog);
  return plan_requests(document, requests, {.frames = frames, .layout = layout, .animated = true},
                       {.dither = loop->dither, .recipe = false});
}

}  // namespace

/// Each image has an encoder on a thread of its own, one band behind the renderer, even from one file set to the next.
struct Export::State {
  void begin_set() {
    bands.reset();
    encoders.clear();
    if (sets_done == file_plan.sets.size()) return;
    const FileSet& set = file_plan.sets[sets_done];
    document.seed = set.seed;
    if (set.material) add_text(set.material->path, set.material->text);
    for (const TextFile& settings : set.import_settings) add_text(settings.path, updated_import_settings(settings));

    const std::vector<RenderOptions> pictures = file_plan.pictures_of(set, document, options);
    const glm::ivec2 grid = set.stacked ? glm::ivec2(1) : file_plan.grid;
    const bool cube = file_plan.layout == FileLayout::cube;
    const PictureStack stack{set.stacked && !cube ? static_cast<int>(pictures.size()) : 0, set.stacked && cube};
    for (const ImageFile& image : set.images) {
      encoders.push_back(std::make_shared<Encoder>(files.add(image.path), image,
                                                   file_plan.picture_size(document) * grid, stack, file_plan.encoding,
                                                   document, pictures.front().time, renderer.catalog()));
    }
    surveying = set.is_surveyed();
    begin_drawing();
  }

  void begin_drawing() {
    const FileSet& set = file_plan.sets[sets_done];
    bands.emplace(renderer.pipeline(), document, planes_in(set), file_plan.pictures_of(set, document, options),
                  set.stacked ? 1 : file_plan.grid.x);
  }

  void end_drawing() {
    if (std::exchange(surveying, false)) return begin_drawing();
    ++sets_done;
    begin_set();
  }

  /// Of the set in hand.
  double share_drawn() const {
    if (!bands) return 0;
    if (!file_plan.sets[sets_done].is_surveyed()) return bands->progress();
    return (bands->progress() + (surveying ? 0 : 1)) / 2;
  }

  void add_text(const std::filesystem::path& path, std::string_view text) {
    PendingFile& file = files.add(path);
    file.write(text);
    file.close();
  }

  /// Waits only briefly. Throws what an encoder threw.
  bool encoders_idle() {
    while (!encoders_at_work.empty() &&
           encoders_at_work.back().wait_for(std::chrono::milliseconds(2)) == std::future_status::ready) {
      std::future<void> finished = std::move(encoders_at_work.back());
      encoders_at_work.pop_back();
      finished.get();
    }
    return encoders_at_work.empty();
  }

  void encode(const std::shared_ptr<const Band>& band) {
    for (const std::shared_ptr<Encoder>& encoder : encoders) {
      encoders_at_work.push_back(std::async(std::launch::async, [encoder, band, surveys = surveying] {
        surveys ? encoder->survey(*band) : encoder->write(*band);
      }));
    }
  }

  Renderer& renderer;
  Document document;
  FilePlan file_plan;
  RenderOptions options;
  size_t sets_done = 0;
  bool surveying = false;
  PendingFiles files;
  std::optional<BandRenderer> bands;  ///< Nothing once every file set is drawn.
  std::vector<std::shared_ptr<Encoder>> encoders;
  std::vector<std::future<void>> encoders_at_work;  ///< Last, so that destruction waits for them first.
};

Export::Export(Renderer& renderer, const Document& document, const std::vector<Output>& outputs,
               const RenderOptions& options, FileLayout layout, std::optional<Loop> loop)
    : Export(renderer, document, plain_files(document, outputs, layout, loop, renderer.catalog()), options) {}

Export::Export(Renderer& renderer, const Document& document, const FilePlan& file_plan, const RenderOptions& options)
    : state_(new State{renderer, document, file_plan, options}) {
  validate(document, renderer.catalog());
  refuse_to_replace_inputs(file_plan, document, renderer.pipeline().library());
  state_->begin_set();
}

Export::~Export() = default;

bool Export::step() {
  State& state = *state_;
  if ((state.bands && !state.bands->step()) || !state.encoders_idle()) return false;
  if (!state.bands) {
    state.files.commit();
    return true;
  }
  state.encode(state.bands->take_band());
  if (state.bands->done()) state.end_drawing();
  return false;
}

double Export::progress() const {
  const double sets = static_cast<double>(state_->sets_done) + state_->share_drawn();
  return state_->file_plan.sets.empty() ? 1 : sets / static_cast<double>(state_->file_plan.sets.size());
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
