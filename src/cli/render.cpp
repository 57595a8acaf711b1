#include "base/fail.hpp"
#include "base/numbers.hpp"
#include "base/signals.hpp"
#include "base/words.hpp"
#include "cellsmith/gl/headless_context.hpp"
#include "cli/lit_options.hpp"
#include "cli/output.hpp"
#include "cli/progress.hpp"
#include "export/encoder.hpp"
#include "export/export_plan.hpp"
#include "render/lit_picture.hpp"
#include "stage/obj_reader.hpp"

namespace cellsmith::cli {
namespace {

/// Reads "N", or "x:N" for another axis than z.
Section parse_slice(std::string_view text, const Document& document) {
  const size_t colon = text.find(':');
  const bool has_axis = colon != std::string_view::npos;
  const auto axis = static_cast<Axis>(parse_word("--slice", has_axis ? text.substr(0, colon) : "z", {"x", "y", "z"}));
  const std::optional<int> index = parse_number<int>(has_axis ? text.substr(colon + 1) : text);
  if (!index) throw UsageError(fmt::format("--slice: {} is not a slice; use N, x:N or y:N", in_quotes(text)));
  return as_usage("--slice", [&, number = *index] { return slice_of(document, axis, number); });
}

/// A volume's voxels and a sphere's proportions say nothing of a picture of either.
glm::ivec2 lit_size(const Document& document, const OutputOptions& options) {
  constexpr glm::ivec2 usual{512, 512};
  if (!options.size) return document.domain == Domain::plane ? document.size : usual;
  if (options.size->z > 0)
    throw UsageError("--size: with --lit it is the picture's; set the volume's with --set size=W,H,D");
  return {options.size->x, options.size->y > 0 ? options.size->y : options.size->x};
}

/// --size is the picture's, and the maps keep the document's.
void write_lit(ShaderLibrary library, Document document, const LitRequest& lit, const MapRequest& request,
               const Series& series, const OutputOptions& options) {
  if (series.frames > 0 && !series.animated)
    throw UsageError("--lit writes one file; for a loop, name a .gif or an .apng, or add --animated");
  document.samples = options.samples.value_or(document.samples);
  const Document picture{.size = lit_size(document, options), .seed = document.seed, .loop = document.loop};
  const FilePlan file_plan = as_usage("", [&] { return plan_files(picture, request, series, options.encoding); });
  as_usage("", [&] { refuse_to_replace_inputs(file_plan, document, library, options.origins); });
  const Stage stage = load_stage(lit.files);
  if (const auto warning = stage.mesh ? mesh_warning(*stage.mesh, lit.files.mesh) : std::nullopt)
    print_warnings({*warning});
  const HeadlessContext context(options.gpu);
  Renderer renderer(std::move(library));
  PendingFile file(request.path);
  const FileSet& set = file_plan.sets.front();
  Encoder encoder(file, set.images.front(), picture.size, {}, options.encoding, document, options.render.time,
                  renderer.catalog());
  catch_interrupts();
  ProgressBar bar;
  const double drawings = file_plan.frames * (set.is_surveyed() ? 2 : 1);
  int drawn = 0;
  const auto draw_frames = [&](void (Encoder::*take)(const Band&)) {
    for (const RenderOptions& frame : file_plan.pictures_of(set, picture, options.render)) {
      draw_lit_picture(renderer.pipeline(), document, lit.view, stage, picture.size, frame.time, [&](Image rows) {
        if (interrupted()) fail("interrupted; nothing was written");
        Band band;
        band[Map::color] = std::move(rows);
        (encoder.*take)(band);
      });
      if (file_plan.frames > 1) bar.show(++drawn / drawings);
    }
  };
  if (set.is_surveyed()) draw_frames(&Encoder::survey);
  draw_frames(&Encoder::write);
  file.commit();
  report_files(picture, file_plan, options);
}

/// A .gif or an .apng plays, unless its frames are laid on a sheet.
Series series_for(const RenderArguments& arguments, Series series, const Document& document, const Catalog& catalog) {
  const std::string extension = std::filesystem::path(arguments.output).extension().string();
  series.animated = arguments.animated || (names_animation(extension) && !series.flipbook);
  if (series.animated && series.frames == 0) series.frames = usual_frames(document, catalog);
  return series;
}

/// What a volume is wanted for is its density, or the packing that it was last exported with.
void choose_for_volume(MapRequest& request, const Document& document) {
  request.map = Map::height;
  if (document.exported && document.exported->images.size() == 1 && !is_raw(request.format))
    request.channels = document.exported->images.front().channels;
}

std::vector<Channel> unclamped_channels(const Document& document, Format format) {
  if (format != Format::exr) throw UsageError("--unclamped: only an .exr can hold values outside 0 to 1");
  if (document.layers.size() != 1)
    throw UsageError(
        "--unclamped is for one shader; in a document, name its layer with --pack raw:NAME.r,raw:NAME.g,raw:NAME.b");
  std::vector<Channel> channels(4, {.layer = document.layers.front().name, .raw = true});
  for (int component = 0; component < 4; ++component) channels[component].component = component;
  return channels;
}

}  // namespace

void render(const RenderArguments& arguments) {
  const OutputOptions options(arguments);
  MapRequest request{arguments.output};
  request.format = as_usage("-o", [&] { return find_format(request.path.extension().string(), arguments.depth); });
  request.map = parse_map(arguments.map.value_or(is_raw(request.format) && !arguments.lit ? "height" : "color"));
  if (arguments.pack) request.channels = parse_pack(*arguments.pack);

  ShaderLibrary library(shader_folder(arguments.shaders));
  const Document loaded = load_input(arguments, library.catalog());
  Series series = series_for(arguments, options.series, loaded, library.catalog());
  if (arguments.lit) {
    const LitRequest lit = parse_lit(*arguments.lit, arguments, loaded.domain);
    return write_lit(std::move(library), loaded, lit, request, series, options);
  }
  if (loaded.domain == Domain::volume && !arguments.map && !arguments.pack) choose_for_volume(request, loaded);
  if (arguments.unclamped) request.channels = unclamped_channels(loaded, request.format);
  ExportSetup setup;
  options.apply_to(setup, loaded.domain);
  const Document document = as_usage("--size", [&] { return sized_for(loaded, setup); });
  if (arguments.slice) series.only = parse_slice(*arguments.slice, document);
  const FilePlan file_plan = as_usage("", [&] { return plan_files(document, request, series, options.encoding); });
  refuse_idle_columns(arguments, file_plan);
  as_usage("", [&] { refuse_to_replace_inputs(file_plan, document, library, options.origins); });
  const HeadlessContext context(arguments.gpu);
  Renderer renderer(std::move(library));
  write_files(renderer, document, file_plan, options);
}

}  // namespace cellsmith::cli
