#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "base/words.hpp"
#include "cellsmith/document/validate.hpp"
#include "document/noises.hpp"

namespace cellsmith {
namespace {

std::vector<std::string> noise_warnings(const Noise& noise, const Operator& source) {
  if (!source.file) return {};
  std::vector<std::string> warnings = source.warnings;
  if (source.faulty) return warnings;
  const Settings values = values_of(noise, source);
  std::set<std::string> given;
  for (const auto& [key, value] : noise.params) given.insert(key);
  for (const auto& [key, text] : noise.unclaimed) given.insert(key);
  std::vector<std::string> keys;
  for (const Parameter& parameter : source.parameters) {
    keys.push_back(parameter.key);
    if (given.erase(parameter.key) > 0 && !given_value(noise, parameter)) {
      warnings.push_back(fmt::format("{}: {} does not take the document's value, so it has its default", source.label(),
                                     parameter.key));
    }
    if (parameter.form == Form::image && values.at(parameter.key) == Value(""))
      warnings.push_back(fmt::format("{}: {} has no image, so it reads black", source.label(), parameter.key));
  }
  for (const std::string& key : given)
    warnings.push_back(fmt::format("{}: the document sets the {}", source.label(), unknown_word("uniform", key, keys)));
  return warnings;
}

}  // namespace

std::vector<std::string> warnings_of(const Document& document, const Catalog& catalog) {
  std::vector<std::string> warnings;
  for (const Layer& layer : document.layers) {
    for (const Noise* noise : noises_of(layer)) {
      for (std::string& warning : noise_warnings(*noise, catalog.source(noise->source))) {
        if (std::ranges::count(warnings, warning) == 0) warnings.push_back(std::move(warning));
      }
    }
  }
  return warnings;
}

}  // namespace cellsmith
