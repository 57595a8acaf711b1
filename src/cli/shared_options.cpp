#include "cli/shared_options.hpp"

#include <cmath>

#include "base/disk.hpp"
#include "glsl/library/include_path.hpp"

namespace cellsmith::cli {

void add_shaders_option(CLI::App& command, std::string& folder) {
  command.add_option("--shaders", folder, "A folder whose GLSL files override and add to the built-in ones")
      ->type_name("DIR");
  command.add_option("-I,--include", "A folder in which to look for a shader's includes; may be repeated")
      ->type_name("DIR")
      ->expected(1)
      ->take_all()
      ->each([](const std::string& given) {
        if (!is_folder(given)) throw UsageError(fmt::format("--include: {} is not a folder", given));
        add_to_include_path(given);
      });
}

void add_gpu_option(CLI::App& command, std::string& gpu) {
  command
      .add_option("--gpu", gpu,
                  "The GPU that draws: its number as doctor lists it, a part of its name, or software (default: "
                  "hardware, the screen's first)")
      ->check([](const std::string& wanted) { return trim(wanted).empty() ? "no GPU is named" : ""; })
      ->type_name("N|NAME|software");
}

void add_time_option(CLI::App& command, std::optional<double>& time) {
  command.add_option("--time", time, "The moment of the animation (default: a PNG's own, or 0)")
      ->transform(decimal<double>("a number of seconds from -1e9 to 1e9, such as 1.5",
                                  [](double seconds) { return std::abs(seconds) <= 1e9; }))
      ->type_name("SECONDS");
}

void add_input_options(CLI::App& command, InputArguments& arguments) {
  command.add_option("INPUT", arguments.input, input_help)->required()->type_name("");
  command
      .add_option("--add", arguments.additions,
                  "Lay another input on top, as a group, such as effect:snow; may be repeated")
      ->type_name("INPUT")
      ->allow_extra_args(false);
  command
      .add_option("--set", arguments.assignments,
                  "Move a control or change a setting, as in moss=0.2 or layers.0.cells=12; may be repeated")
      ->type_name("KEY=VALUE")
      ->allow_extra_args(false);
  add_shaders_option(command, arguments.shaders);
}

}  // namespace cellsmith::cli
