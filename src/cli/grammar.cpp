#include "cli/grammar.hpp"

#include "cellsmith/document/limits.hpp"
#include "cli/output_grammar.hpp"
#include "cli/shared_options.hpp"

namespace cellsmith::cli {
namespace {

void add_shader(CLI::App& app, ShaderArguments& arguments) {
  CLI::App& command =
      add_drawing_command(app, "shader", "Write a map or a material as a shader, or a web page", arguments, shader);
  command.add_option("-o,--output", arguments.output, "The file to write, or - for standard output")
      ->required()
      ->type_name("FILE");
  command
      .add_option("--dialect", arguments.dialect,
                  "glsl330, es300, es100, shadertoy, html, godot or hlsl; may follow from the extension")
      ->type_name("DIALECT");
  command
      .add_option("--map", arguments.map, "color (default), height, normal, roughness, metallic, emission or opacity")
      ->type_name("MAP");
  command.add_option("--normal", arguments.normal, "Green up (default) or green down")->type_name("opengl|directx");
  command.add_flag("--controls", arguments.controls, "Make uniforms of the document's controls");
  command.add_option("--prefix", arguments.prefix, "Begin every name with this, so that shaders can share a program")
      ->type_name("NAME");
}

void add_match(CLI::App& app, MatchArguments& arguments) {
  CLI::App& command = *app.add_subcommand("match", "Make a procedural document that looks like a photo");
  command.add_option("PHOTO", arguments.photo, "A JPEG, PNG, TGA or EXR of one material, seen square on")
      ->required()
      ->type_name("");
  command.add_option("-o,--output", arguments.output, "The document to write, as in brick.cellsmith")
      ->required()
      ->type_name("FILE");
  auto* from = command.add_option("--from", arguments.input, "Fit this document or preset:NAME, and not the library")
                   ->check([](const std::string& input) { return input.empty() ? "no document is named" : ""; })
                   ->type_name("INPUT");
  command.add_option("--seconds", arguments.seconds, "How long it may take (default 60); Ctrl-C keeps the best so far")
      ->transform(decimal<double>("a number of seconds from 1 to 3600",
                                  [](double seconds) { return seconds >= 1 && seconds <= 3600; }))
      ->type_name("N");
  command.add_flag("--all", arguments.all, "Also write the second and third best, with -2 and -3 after the name")
      ->excludes(from);
  add_shaders_option(command, arguments.shaders);
  add_gpu_option(command, arguments.gpu);
  command.callback([&arguments] { match(arguments); });
}

void add_doctor(CLI::App& app, DoctorArguments& arguments) {
  CLI::App& command = *app.add_subcommand("doctor", "Test and time the graphics driver, as for a bug report");
  add_gpu_option(command, arguments.gpu);
  command.add_flag("--json", arguments.json, "Print the report as JSON");
  add_shaders_option(command, arguments.shaders);
  command.callback([&arguments] { examine_graphics(arguments); });
}

}  // namespace

void declare_commands(CLI::App& app, GivenArguments& given) {
  app.add_option("INPUT", given.edit.input, input_help)->type_name("");
  add_shaders_option(app, given.edit.shaders);

  add_render(app, given.render);

  add_export(app, given.material);

  app.add_subcommand("delete-target", "Delete an export target of your own")
      ->callback([&] { delete_target(given.target_name); })
      ->add_option("NAME", given.target_name, "As list targets shows it")
      ->required()
      ->type_name("");

  add_shader(app, given.shader);

  add_command(app, "gather", "Copy a document and all that it reads into a folder", given.gather, gather)
      .add_option("-o,--output", given.gather.output, "The folder to write in, which is made if need be")
      ->required()
      ->type_name("DIR");

  add_match(app, given.match);

  CLI::App& points_command =
      add_drawing_command(app, "points", "Print a layer's feature points as JSON", given.points, points);
  add_count_option(points_command, "--layer", given.points.layer, "The layer, counted from 0 (default 0)", 0,
                   static_cast<int>(limits::layers) - 1);
  add_time_option(points_command, given.points.time);

  add_command(app, "controls", "Print a document's controls as JSON", given.controls, controls);

  add_drawing_command(app, "check", "Compile a document, and measure its seams and its loop", given.check, check);

  add_doctor(app, given.doctor);

  CLI::App& list_command = *app.add_subcommand("list", "Name what is built in, one to a line");
  list_command
      .add_option(
          "WHAT", given.list.what,
          "presets, shelves, effects, library, sources, filters, tones, targets, or settings for a full reference")
      ->required()
      ->type_name("");
  list_command.add_option("--shelf", given.list.shelf, "Only the presets on this shelf, in its order")
      ->type_name("NAME");
  list_command.add_option("--search", given.list.search, "Only the presets that these words find, the best first")
      ->type_name("WORDS");
  add_shaders_option(list_command, given.list.shaders);
  list_command.callback([&] { list(given.list); });
}

}  // namespace cellsmith::cli
