#include <fmt/format.h>

#include <algorithm>

#include "base/words.hpp"
#include "cellsmith/document/validate.hpp"

namespace cellsmith {
namespace {

std::vector<std::string> noise_warnings(const Noise& noise, const Operator& source) {
  if (!source.file) return {};
  std::vector<std::string> warnings = source.warnings;
  std::vector<std::string> keys;
  for (const Parameter& parameter : source.parameters) {
    keys.push_back(parameter.key);
    const Value& value = parameter.value_in(noise.params);
    if (const auto held = noise.params.find(parameter.key); held != noise.params.end() && held->second != value) {
      warnings.push_back(fmt::format("{}: {} does not take the document's value, so it has its default", source.label(),
                                     parameter.key));
    }
    if (parameter.form == Form::image && value == Value(""))
      warnings.push_back(fmt::format("{}: {} has no image, so it reads black", source.label(), parameter.key));
  }
  for (const auto& [key, value] : noise.params) {
    if (std::ranges::count(keys, key) == 0)
      warnings.push_back(
          fmt::format("{}: the document sets the {}", source.label(), unknown_word("uniform", key, keys)));
  }
  return warnings;
}

}  // namespace

std::vector<std::string> warnings_of(const Document& document, const Catalog& catalog) {
  std::vector<std::string> warnings;
  const auto add = [&](const Noise& noise) {
    for (std::string& warning : noise_warnings(noise, catalog.source(noise.source))) {
      if (std::ranges::count(warnings, warning) == 0) warnings.push_back(std::move(warning));
    }
  };
  for (const Layer& layer : document.layers) {
    add(layer.noise);
    if (layer.warp) add(layer.warp->noise);
  }
  return warnings;
}

}  // namespace cellsmith
