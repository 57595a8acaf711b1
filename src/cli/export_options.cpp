#include "cli/export_options.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/words.hpp"
#include "cellsmith/document/presets.hpp"
#include "document/channels.hpp"
#include "document/layer_paths.hpp"
#include "export/engine_files.hpp"
#include "export/export_plan.hpp"
#include "export/file_names.hpp"
#include "export/own_targets.hpp"

namespace cellsmith::cli {
namespace {

void take_target(ExportSetup& setup, const std::string& word, Domain domain) {
  if (lowercase(word).ends_with(".json")) return adopt_target(setup, load_target(word));
  const OwnTargets own;
  std::vector<std::string> names = target_names();
  for (const std::string& name : own.names()) names.push_back(name);
  const size_t index = parse_word("--target", word, names);
  if (index >= all_targets.size()) return adopt_target(setup, load_target(own.file_of(names[index])));
  set_target(setup, all_targets.at(index));
  if (targets_differ(domain)) setup.images.clear();
}

/// The height falls below 16 bits only when --depth 8 or its own format says so.
void take_formats(ExportSetup& setup, const ExportArguments& arguments) {
  if (arguments.format || arguments.depth) {
    setup.format = as_usage("--format", [&] {
      return find_format(arguments.format.value_or(arguments.depth == 32 ? "exr" : "png"), arguments.depth);
    });
    setup.height_format = arguments.depth ? setup.format : deep_format(setup.format);
  }
  if (!arguments.height_format) return;
  const Format named = as_usage("--height-format", [name = *arguments.height_format] { return find_format(name); });
  setup.height_format = is_png(named) || is_texture(named) ? deep_format(named) : named;
}

ExportImage parse_image_option(std::string_view text) {
  const size_t equals = text.find('=');
  if (equals == std::string_view::npos)
    throw UsageError("--image: expected PATTERN=HOLDS, as in T_{name}_BC=color or {name}_orm=ao,roughness,metallic");
  return as_usage("--image", [&] { return parse_image(std::string(text.substr(0, equals)), text.substr(equals + 1)); });
}

/// It takes the place of an image that goes by the same word, as "orm" with something in its alpha does.
void add_packing(std::vector<ExportImage>& images, std::vector<Channel> channels, const Document& document) {
  const auto word_for = [&](const ExportImage& image) { return packing_of(document, image).name; };
  const auto same = std::ranges::find(images, word_for({.channels = channels}), word_for);
  (same == images.end() ? images.emplace_back() : *same).channels = std::move(channels);
}

void take_images(ExportSetup& setup, const ExportArguments& arguments, const Document& document) {
  if (!arguments.maps.empty()) {
    if (!arguments.target) setup.target = Target::maps;
    if (setup.target != Target::maps) throw UsageError("--map: only --target maps lets you choose the maps");
    std::set<Map> maps;
    for (const std::string& word : arguments.maps) maps.insert(parse_map(word));
    setup.images = plain_images(maps);
  }
  if (!arguments.images.empty()) {
    setup.images.resize(arguments.images.size());
    std::ranges::transform(arguments.images, setup.images.begin(), parse_image_option);
  }
  if (arguments.pack || arguments.pattern) setup.images = images_for(document, setup);
  if (arguments.pack) add_packing(setup.images, parse_pack(*arguments.pack), document);
  for (ExportImage& image : setup.images) image.name = arguments.pattern.value_or(image.name);
}

/// Any option that chooses GIFs or their frames means GIFs that play, unless it lays the frames on a sheet.
bool asks_for_animated(const ExportSetup& setup, const ExportArguments& arguments) {
  if (arguments.flipbook) return false;
  if (arguments.animated || names_animation(arguments.format.value_or(""))) return true;
  return setup.format == Format::gif &&
         (arguments.frames > 0 || (arguments.target && setup.animation == Animation::still));
}

void take_animation(ExportSetup& setup, const ExportArguments& arguments, const Document& document,
                    const Catalog& catalog) {
  if (asks_for_animated(setup, arguments)) {
    if (setup.animation != Animation::animated) setup.frames = usual_frames(document, catalog);
    setup.animation = Animation::animated;
    if (!arguments.target && setup.target != Target::maps) take_target(setup, "maps", document.domain);
  } else if (arguments.frames > 0) {
    setup.animation = arguments.flipbook ? Animation::flipbook : Animation::frames;
  }
  if (arguments.frames > 0) setup.frames = arguments.frames;
  if (arguments.frames > 0 || arguments.columns > 0) setup.columns = arguments.columns;
}

void take_options(ExportSetup& setup, const ExportArguments& arguments, const OutputOptions& options) {
  if (arguments.name) setup.name = file_name_from(*arguments.name);
  setup.dither = setup.dither || options.encoding.dither;
  setup.recipe = setup.recipe && options.encoding.recipe;
  setup.seeds = arguments.seeds.value_or(setup.seeds);
  if (!arguments.normal) return;
  const TargetFacts& target = facts_of(setup.target);
  if (!target.normal) setup.directx = options.render.normal == NormalConvention::directx;
  if (export_normal(setup) != options.render.normal) {
    throw UsageError(fmt::format("--normal: {} needs the other convention; leave the option out, or use --target maps",
                                 target.label));
  }
}

/// Names the file that packs a layer which is not there, and what asked for that file. `inherited` are the images of
/// the target or the document, before any option changed them.
void refuse_missing_layers(const ExportSetup& setup, const std::vector<ExportImage>& inherited,
                           const ExportArguments& arguments, const Document& document) {
  const std::string owner = arguments.target ? "target " + in_quotes(*arguments.target) : "the document's export";
  for (const ExportImage& image : setup.images) {
    for (const Channel& channel : image.channels) {
      if (channel.layer.empty() || find_layer_of(document, channel)) continue;
      const Packing packing = packing_of(document, image);
      const std::string file = as_usage("", [&] {
        return file_name_for(image.name, name_parts(document, setup, default_name(arguments.input), packing),
                             facts_of(format_for(packing, setup)).extension);
      });
      const bool is_inherited = std::ranges::count(inherited, image.channels, &ExportImage::channels) > 0;
      as_usage(is_inherited ? fmt::format("{} in {}", file, owner) : file, [&] { layer_of(document, channel); });
    }
  }
}

}  // namespace

ExportSetup setup_from(const ExportArguments& arguments, const OutputOptions& options, const Document& document,
                       const Catalog& catalog) {
  ExportSetup setup = document.exported.value_or(ExportSetup());
  if (!arguments.output.empty()) setup.folder = arguments.output;
  if (arguments.target) take_target(setup, *arguments.target, document.domain);
  take_formats(setup, arguments);
  options.apply_to(setup, document.domain);
  take_animation(setup, arguments, document, catalog);
  const std::vector<ExportImage> inherited = setup.images;
  take_images(setup, arguments, document);
  take_options(setup, arguments, options);
  refuse_missing_layers(setup, inherited, arguments, document);
  return setup;
}

std::string default_name(const std::string& input) {
  return names_preset(input) ? input.substr(input.find(':') + 1) : std::filesystem::path(input).stem().string();
}

}  // namespace cellsmith::cli
