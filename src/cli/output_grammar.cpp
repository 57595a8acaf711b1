#include "cli/output_grammar.hpp"

#include "cellsmith/document/limits.hpp"
#include "cli/shared_options.hpp"

namespace cellsmith::cli {
namespace {

constexpr const char* pack_help =
    "Pack channels as linear data. Each is MAP, MAP.r, MAP.g, MAP.b, layer:NAME, mask:NAME or raw:NAME.r, or 1- and "
    "one of those, or 0 or 1";

void add_output_options(CLI::App& command, OutputArguments& arguments) {
  command.add_option("--size", arguments.size, "Pixels across, down and in a volume deep (default: the document's)")
      ->type_name("N|WxH|WxHxD");
  command
      .add_option("--layout", arguments.layout,
                  "whole (default): one file. slices: a volume as numbered files. faces: a sphere as six. cube: a "
                  "sphere as a cube map")
      ->type_name("LAYOUT");
  command
      .add_option("--depth", arguments.depth,
                  "Bits for each channel (default: the format's, and 8 for PNG, DDS and KTX2)")
      ->transform(decimal<int>("8, 16 or 32", [](int bits) { return bits == 8 || bits == 16 || bits == 32; }))
      ->type_name("8|16|32");
  add_count_option(command, "--samples", arguments.samples, "Samples for each pixel (default: the document's)", 1,
                   limits::samples);
  add_time_option(command, arguments.time);
  command.add_option("--normal", arguments.normal, "Green up (default) or green down")->type_name("opengl|directx");
  command.add_flag("--dither", arguments.dither, "Hide the bands in 8-bit colours");
  auto* frames = add_count_option(command, "--frames", arguments.frames,
                                  "Sample one loop evenly, to numbered files unless they play or lie on a sheet", 1,
                                  limits::frames);
  auto* flipbook = command.add_flag("--flipbook", arguments.flipbook, "Lay the frames on one sheet")->needs(frames);
  command
      .add_flag("--animated", arguments.animated,
                "Put the loop in one PNG that plays, as a GIF does (default: about 25 frames a second)")
      ->excludes(flipbook);
  add_count_option(command, "--columns", arguments.columns,
                   "Frames, slices or faces across the sheet (default: as square as can be, and six faces)", 1,
                   limits::frames);
  command.add_option("--seeds", arguments.seeds, "Make a variant for each seed, as in 1..50 or 3,7,10..12")
      ->type_name("LIST");
  command.add_flag("--no-recipe", arguments.no_recipe, "Leave the document out of PNG files");
  command.add_flag("--json", arguments.json, "Print what was written");
}

}  // namespace

void add_render(CLI::App& app, RenderArguments& arguments) {
  CLI::App& command = add_drawing_command(app, "render", "Write one map as an image", arguments, render);
  command
      .add_option("-o,--output", arguments.output,
                  "The image to write: .png, .exr, .tga, .jpg, .r16, .raw, .dds or .ktx2, or for a loop that plays "
                  ".gif or .apng")
      ->required()
      ->type_name("FILE");
  command
      .add_option("--map", arguments.map,
                  "color (default), height (a volume's default), normal, roughness, metallic, ao, emission or opacity")
      ->type_name("MAP");
  command.add_option("--pack", arguments.pack, pack_help)->type_name("R,G,B[,A]")->excludes("--map");
  command
      .add_flag("--unclamped", arguments.unclamped,
                "Write to an EXR the numbers of a whole shader, just as it gives them")
      ->excludes("--map", "--pack");
  add_output_options(command, arguments);
  command
      .add_option("--slice", arguments.slice,
                  "Write just this slice of a volume, counted from 0 along z or the axis given")
      ->type_name("[x:|y:]N")
      ->excludes("--layout");
  auto* lit = command
                  .add_option("--lit", arguments.lit,
                              "Draw the material lit: on a shape or your own mesh, a volume as a cloud or a solid, a "
                              "sphere as a globe or a sky")
                  ->type_name("plane|sphere|cube|cylinder|FILE.obj|cloud|solid|globe|sky")
                  ->excludes("--map", "--pack", "--unclamped", "--depth", "--flipbook", "--seeds", "--layout",
                             "--slice", "--columns");
  add_count_option(command, "--repeat", arguments.repeat, "Tiles across the lit shape (default 1)", 1, 16)->needs(lit);
  command
      .add_option("--environment", arguments.environment,
                  "What lights the shape: studio (default), sky, sunset, interior, or an .hdr or .exr file")
      ->type_name("NAME|FILE")
      ->needs(lit);
  const auto add_number = [&](const char* name, auto& number, const char* help, double low, double high) {
    return command.add_option(name, number, help)
        ->transform(decimal<double>(fmt::format("a number from {} to {}", low, high),
                                    [=](double given) { return given >= low && given <= high; }))
        ->type_name("N")
        ->needs(lit);
  };
  add_number("--orbit", arguments.orbit, "Turn and raise the camera, in degrees; 0,90 looks straight down", -360, 360)
      ->type_name("TURN,RISE")
      ->delimiter(',')
      ->allow_extra_args(false);
  add_number("--threshold", arguments.threshold, "The density at which a cloud or a solid begins (default 0.5)", 0, 1);
  add_number("--density", arguments.density, "How thick a cloud is (default 1)", 0, 100);
  add_number("--cutaway", arguments.cutaway, "The share of a volume to cut from its near corner (default 0)", 0, 1);
}

void add_export(CLI::App& app, ExportArguments& arguments) {
  CLI::App& command =
      add_drawing_command(app, "export", "Write a whole material for an engine", arguments, export_material);
  command
      .add_option("-o,--output", arguments.output,
                  "The folder to write in (default: the document's last, if beside it)")
      ->check([](const std::string& folder) { return trim(folder).empty() ? "the folder's name is empty" : ""; })
      ->type_name("DIR");
  command
      .add_option(
          "--target", arguments.target,
          "maps, gltf, godot, unity, unreal, one of your own, or its .json file (default: as last exported, or maps)")
      ->type_name("TARGET");
  command.add_option("--name", arguments.name, "What {name} stands for in each file's name (default: INPUT's)")
      ->type_name("NAME");
  command.add_option("--map", arguments.maps, "For the maps target: only these, as in color,normal (default: all)")
      ->type_name("MAPS")
      ->delimiter(',')
      ->allow_extra_args(false);
  command.add_option("--pack", arguments.pack, "Add an image, packed as render packs it")->type_name("R,G,B[,A]");
  command.add_option("--pattern", arguments.pattern, "Name every image so, as in T_{name}_{map}_{size}")
      ->type_name("PATTERN");
  command
      .add_option("--image", arguments.images,
                  "Write this map or packing in place of the target's images, as in T_{name}_BC=color; may be repeated")
      ->type_name("PATTERN=HOLDS")
      ->allow_extra_args(false)
      ->excludes("--map", "--pattern");
  command
      .add_option("--save-target", arguments.save_target,
                  "Save the images and formats as a target of your own; exports only with -o")
      ->type_name("NAME");
  command
      .add_option("--format", arguments.format,
                  "png (default), exr, tga, jpg, raw, dds or ktx2, or for loops that play gif or apng")
      ->type_name("FORMAT");
  command
      .add_option("--height-format", arguments.height_format,
                  "The height's own: png, dds or ktx2 (16 bits), exr, r16 or raw")
      ->type_name("FORMAT");
  add_output_options(command, arguments);
}

}  // namespace cellsmith::cli
