#include "export/input_guard.hpp"

#include "base/fail.hpp"
#include "base/files.hpp"
#include "document/recipe.hpp"
#include "glsl/import/user_source.hpp"

namespace cellsmith {
namespace fs = std::filesystem;
namespace {

/// Files on the disk, each with words for what it is to the document.
class InputFiles {
 public:
  void add(const fs::path& path, std::string role) {
    std::error_code absent;
    const std::uintmax_t size = fs::file_size(path, absent);
    if (!absent) by_size_.insert({size, {path, std::move(role)}});
  }

  /// Null unless writing to `output` would replace one of them.
  const std::string* role_of(const fs::path& output) const {
    std::error_code absent;
    const fs::path written = follow_links(output, absent);
    const auto [first, last] = by_size_.equal_range(fs::file_size(written, absent));
    for (auto input = first; input != last; ++input) {
      if (fs::equivalent(written, input->second.path, absent)) return &input->second.role;
    }
    return nullptr;
  }

  void refuse(const fs::path& output) const {
    if (const std::string* role = role_of(output))
      fail("{} is {}, which would be lost; choose another name or folder", output.string(), *role);
  }

 private:
  struct Input {
    fs::path path;
    std::string role;
  };

  /// So that thousands of outputs are not each compared with every input.
  std::multimap<std::uintmax_t, Input> by_size_;
};

void add_files_of(const Noise& noise, const Catalog& catalog, InputFiles& inputs) {
  const Operator& source = catalog.source(noise.source);
  for (const Parameter& parameter : source.parameters) {
    if (parameter.form != Form::image) continue;
    inputs.add(std::get<std::string>(parameter.value_in(noise.params)),
               fmt::format("the image that {} reads as {}", source.label(), parameter.key));
  }
  if (!source.file) return;
  inputs.add(source.name, "a shader that the document uses");
  for (const std::string& file : source.file->files) {
    // The others are named by their place in the library.
    if (fs::path(file).is_absolute()) inputs.add(file, fmt::format("a file that {} includes", source.label()));
  }
}

InputFiles inputs_of(const Document& document, const ShaderLibrary& library, const fs::path& origin) {
  InputFiles inputs;
  inputs.add(origin, "the input file");
  for (const Layer& layer : document.layers) {
    add_files_of(layer.noise, library.catalog(), inputs);
    if (layer.warp) add_files_of(layer.warp->noise, library.catalog(), inputs);
  }
  for (const fs::path& file : library.folder_files()) inputs.add(file, "a file of the shader folder");
  return inputs;
}

/// Whether the recipe in `png` is this document at this seed, but for how finely it is drawn.
bool holds_recipe(const fs::path& png, const Document& document, int seed, const Catalog& catalog) {
  if (!is_png_file(png)) return false;
  Document recipe = load_recipe(png, catalog);
  if (recipe.seed != seed) return false;
  recipe.seed = document.seed;
  recipe.size = document.size;
  recipe.samples = document.samples;
  return recipe == document;
}

}  // namespace

void refuse_to_replace_inputs(const std::vector<fs::path>& outputs, const Document& document,
                              const ShaderLibrary& library, const fs::path& origin) {
  const InputFiles inputs = inputs_of(document, library, origin);
  for (const fs::path& output : outputs) inputs.refuse(output);
}

void refuse_to_replace_inputs(const FilePlan& file_plan, const Document& document, const ShaderLibrary& library,
                              const fs::path& origin) {
  refuse_to_replace_inputs(file_plan.paths(), document, library);
  if (origin.empty()) return;
  InputFiles input;
  input.add(origin,
            is_png_file(origin) ? "the input file, with a recipe that the new file does not hold" : "the input file");
  for (const FileSet& set : file_plan.sets) {
    if (set.material) input.refuse(set.material->path);
    for (const ImageFile& image : set.images) {
      const bool drawn_again = file_plan.encoding.recipe && is_png(image.format) &&
                               input.role_of(image.path) != nullptr &&
                               holds_recipe(origin, document, set.seed, library.catalog());
      if (!drawn_again) input.refuse(image.path);
    }
  }
}

}  // namespace cellsmith
