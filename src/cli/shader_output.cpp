#include "cli/shader_output.hpp"

#include <fmt/ranges.h>

#include "base/words.hpp"
#include "cli/arguments.hpp"
#include "export/format.hpp"

namespace cellsmith::cli {
namespace {

std::optional<ShaderDialect> dialect_of_extension(std::string_view extension) {
  if (among(extension, {".gdshader", ".gdshaderinc"})) return ShaderDialect::godot;
  if (among(extension, {".hlsl", ".ush"})) return ShaderDialect::hlsl;
  if (among(extension, {".html", ".htm"})) return ShaderDialect::html;
  return std::nullopt;
}

std::string_view usual_extension(const ShaderOptions& options) {
  switch (options.dialect) {
    case ShaderDialect::godot: return options.prefix.empty() ? ".gdshader" : ".gdshaderinc";
    case ShaderDialect::hlsl: return ".hlsl";
    case ShaderDialect::html: return ".html";
    default: return ".glsl";
  }
}

}  // namespace

ShaderDialect choose_dialect(const std::string& given, const std::filesystem::path& output) {
  if (among(lowercase(given), {"unity", "unreal"}))
    throw UsageError(
        fmt::format("--dialect: {} is not a dialect; use hlsl, which serves Unity and Unreal", in_quotes(given)));
  if (!given.empty()) return static_cast<ShaderDialect>(parse_word("--dialect", given, shader_dialect_names()));
  if (const auto told = dialect_of_extension(lowercase(output.extension().string()))) return *told;
  throw UsageError(fmt::format(
      "--dialect is required, unless the output ends in .gdshader, .gdshaderinc, .hlsl, .ush or .html; use one of {}",
      fmt::join(shader_dialect_names(), ", ")));
}

std::vector<std::string> check_shader_extension(const std::filesystem::path& output, const ShaderOptions& options) {
  const std::string extension = lowercase(output.extension().string());
  const std::string_view usual = usual_extension(options);
  if (names_format(extension))
    throw UsageError(fmt::format("--output: a {} file is an image, which render writes; end a shader's name in {}",
                                 extension, usual));
  const std::optional<ShaderDialect> told = dialect_of_extension(extension);
  if (told == ShaderDialect::godot && told == options.dialect && extension != usual) {
    return {options.prefix.empty() ? "with no --prefix this is a whole shader, and Godot takes a .gdshaderinc file for "
                                     "an include; end its name in .gdshader"
                                   : "with --prefix this is an include, and Godot takes a .gdshader file for a whole "
                                     "shader; end its name in .gdshaderinc"};
  }
  const bool misleads =
      told ? told != options.dialect : extension == ".cellsmith" || (names_shader(output) && usual != ".glsl");
  if (!misleads) return {};
  return {fmt::format("a {} file is not for {}; end its name in {}", extension, title_of(options.dialect), usual)};
}

}  // namespace cellsmith::cli
