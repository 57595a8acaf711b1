#include "glsl/standalone/drawn_noises.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <map>
#include <set>

#include "glsl/import/user_source.hpp"

namespace cellsmith {
namespace {

bool has_control(const DrawnNoise& drawn, const std::string& parameter) {
  const std::string key = fmt::format("{}params.{}", drawn.noise == &drawn.layer->noise ? "" : "warp.", parameter);
  return std::ranges::any_of(drawn.layer->drives,
                             [&](const Drive& drive) { return drive.key == key || drive.key.starts_with(key + "."); });
}

}  // namespace

std::vector<DrawnNoise> drawn_noises(const Plan& plan, const Document& document) {
  std::set<size_t> layers;
  for (const Pass& pass : plan.passes) {
    if (std::holds_alternative<NoisePass>(pass.work)) layers.insert(pass.layers.front());
  }
  std::vector<DrawnNoise> drawn;
  for (const size_t index : layers) {
    for (const Noise* noise : noises_of(document.layers[index])) drawn.push_back({&document.layers[index], noise});
  }
  return drawn;
}

std::optional<std::string> frozen_uniforms_warning(const Plan& plan, const Document& document, const Catalog& catalog) {
  std::map<std::string, std::set<std::string>> frozen;
  for (const DrawnNoise& drawn : drawn_noises(plan, document)) {
    const Operator& source = catalog.source(drawn.noise->source);
    if (!source.file) continue;
    for (const Supplied& supplied : source.file->supplied) {
      const bool is_users = supplied.role == Supplied::Role::parameter && !supplied.name.starts_with("cellsmith_");
      if (is_users && supplied.read && !has_control(drawn, supplied.from)) frozen[source.label()].insert(supplied.name);
    }
  }
  if (frozen.empty()) return std::nullopt;
  std::vector<std::string> files;
  files.reserve(frozen.size());
  for (const auto& [file, names] : frozen) files.push_back(fmt::format("{} of {}", fmt::join(names, ", "), file));
  return fmt::format(
      "only controls become parameters, so these uniforms keep their values: {}; to make a control of one, "
      "right-click it in the editor and choose \"Make a control\", or drive it from a document's \"controls\"",
      fmt::join(files, " and "));
}

}  // namespace cellsmith
