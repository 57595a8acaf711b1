#include "cellsmith/document/catalog.hpp"

#include <algorithm>
#include <array>

#include "base/built_in_images.hpp"
#include "base/paths.hpp"
#include "base/words.hpp"
#include "cellsmith/base/error.hpp"
#include "document/extensions.hpp"
#include "document/noises.hpp"

namespace cellsmith {
namespace {

const Operator& find_operator(std::span<const Operator> operators, std::string_view kind, std::string_view name) {
  if (const auto exact = std::ranges::find(operators, name, &Operator::name); exact != operators.end()) return *exact;
  std::vector<std::string> names(operators.size());
  std::ranges::transform(operators, names.begin(), &Operator::name);
  const std::optional<size_t> index = find_word(name, names);
  if (!index) throw Error(unknown_word(kind, name, names));
  return operators[*index];
}

}  // namespace

bool names_shader(const std::filesystem::path& path) {
  return std::ranges::count(shader_extensions, lowercase(path.extension().string())) > 0;
}

bool names_image(const std::filesystem::path& path) {
  return std::ranges::count(image_extensions, lowercase(path.extension().string())) > 0;
}

void refuse_other_image(const std::filesystem::path& path) {
  constexpr std::array extensions{".tif", ".tiff", ".psd",  ".webp", ".bmp", ".gif",
                                  ".hdr", ".dds",  ".heic", ".avif", ".svg"};
  if (std::ranges::count(extensions, lowercase(path.extension().string())) > 0)
    throw Error(in_quotes(path.filename().string()) +
                " is a kind of image that cannot be read; save it as PNG, JPEG, TGA or EXR");
}

std::string Operator::label() const { return std::filesystem::path(name).filename().string(); }

Settings Operator::complete(const Settings& settings) const {
  Settings result;
  for (const Parameter& parameter : parameters) result[parameter.key] = parameter.value_in(settings);
  return result;
}

double Operator::row_height_with(const Settings& settings) const {
  return staggered.holds(complete(settings)) ? row_height : 1;
}

const Operator& Catalog::source(std::string_view name) const {
  refuse_other_image(name);
  if (!describe_file || !names_user_file(name)) return find_operator(sources, "source", name);
  return describe_file(names_built_in_image(name) ? name : full_path(name));
}

const Operator& Catalog::tone(std::string_view name) const { return find_operator(tones, "tone step", name); }

const Operator& Catalog::filter(std::string_view name) const { return find_operator(filters, "filter", name); }

}  // namespace cellsmith
