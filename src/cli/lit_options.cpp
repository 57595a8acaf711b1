#include "cli/lit_options.hpp"

#include <fmt/format.h>

#include <array>

#include "base/disk.hpp"
#include "cli/arguments.hpp"
#include "document/domains.hpp"
#include "stage/stage.hpp"

namespace cellsmith::cli {
namespace {

/// A way to show a volume or a sphere.
struct DomainView {
  const char* name;
  Domain domain;
  LitView view;
};

constexpr std::array<DomainView, 4> domain_views{{{"cloud", Domain::volume, {.style = VolumeStyle::cloud}},
                                                  {"solid", Domain::volume, {.style = VolumeStyle::solid}},
                                                  {"globe", Domain::sphere, {}},
                                                  {"sky", Domain::sphere, {.from_inside = true}}}};

/// Any shape shows a volume or a sphere in its usual way, so that one command serves for every document.
LitView view_named(const std::string& word, Domain domain) {
  std::vector<std::string> words = shape_names();
  for (const DomainView& each : domain_views) words.emplace_back(each.name);
  const size_t index = parse_word("--lit", word, words);
  if (index < shape_names().size()) return {.shape = static_cast<Shape>(index)};
  const DomainView& named = domain_views.at(index - shape_names().size());
  if (named.domain != domain)
    throw UsageError(
        fmt::format("--lit {} shows a {}, and this is a {}", word, name_of(named.domain), name_of(domain)));
  return named.view;
}

void adjust(LitView& view, const RenderArguments& arguments, Domain domain) {
  if (domain != Domain::volume && (arguments.threshold || arguments.density || arguments.cutaway))
    throw UsageError("--threshold, --density and --cutaway are for a volume, and this is a " + name_of(domain));
  if (!arguments.orbit.empty() && arguments.orbit.size() != 2)
    throw UsageError("--orbit takes two angles, as in 30,15");
  if (!arguments.orbit.empty()) view.orbit = {arguments.orbit[0], arguments.orbit[1]};
  view.repeat = arguments.repeat;
  view.threshold = arguments.threshold.value_or(view.threshold);
  view.density = arguments.density.value_or(view.density);
  view.cutaway = arguments.cutaway.value_or(view.cutaway);
}

}  // namespace

LitRequest parse_lit(const std::string& shape, const RenderArguments& arguments, Domain domain) {
  const auto names_file = [](const std::filesystem::path& word) {
    return word.has_extension() || word.has_parent_path();
  };
  LitRequest lit;
  if (names_file(shape)) {
    if (domain != Domain::plane)
      throw UsageError(fmt::format("--lit: a mesh takes a flat material, and this is a {}", name_of(domain)));
    lit.files.mesh = shape;
  } else {
    lit.view = view_named(shape, domain);
  }
  adjust(lit.view, arguments, domain);
  const std::string environment = arguments.environment.value_or("studio");
  if (names_file(environment)) {
    lit.files.environment = environment;
  } else {
    lit.view.lighting = static_cast<Lighting>(parse_word("--environment", environment, lighting_names()));
  }
  for (const std::filesystem::path& input : {lit.files.environment, lit.files.mesh}) {
    if (is_same_file(input, arguments.output))
      throw UsageError(fmt::format("-o would replace {}, which the picture is made from", input.string()));
  }
  return lit;
}

}  // namespace cellsmith::cli
