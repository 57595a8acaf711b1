#include "support/random_edits.hpp"

#include <fmt/format.h>

#include "cellsmith/base/error.hpp"
#include "cellsmith/document/fields.hpp"
#include "cellsmith/document/validate.hpp"
#include "document/driven_setting.hpp"
#include "document/links.hpp"
#include "document/making_controls.hpp"
#include "support/chance.hpp"
#include "support/rendering.hpp"

namespace cellsmith::test {
namespace {

/// An edit that is refused, or that leaves the document invalid, changes nothing.
template <class Edit>
void attempt(Document& document, const Edit& edit) {
  Document edited = document;
  try {
    edit(edited);
    validate(edited, catalog());
  } catch (const Error&) {
    return;
  }
  document = std::move(edited);
}

template <class Owner>
std::string key_among_fields(std::string_view section = "") {
  return fmt::format("{}{}", section, one_of(fields<Owner>()).parameter.key);
}

std::string key_among_parameters(std::string_view section, const Operator& described) {
  return fmt::format("{}{}", section, described.parameters.empty() ? "" : one_of(described.parameters).key);
}

/// It may name nothing, or nothing that can be driven.
std::string any_key_of(const Layer& layer) {
  if (layer.group) return below(3) == 0 ? "opacity" : key_among_fields<Group>();
  std::vector<std::string> keys{key_among_fields<Layer>(), key_among_fields<Noise>(), "range.1",
                                key_among_fields<Write>("writes.0."),
                                key_among_parameters("params.", catalog().source(layer.noise.source))};
  if (layer.noise.fractal) keys.push_back(key_among_fields<Fractal>("fractal."));
  if (layer.warp) keys.push_back(key_among_fields<Warp>("warp."));
  if (layer.motion) keys.push_back(key_among_fields<Motion>("motion."));
  if (layer.mask) keys.push_back(key_among_fields<Mask>("mask."));
  if (!layer.tone.empty()) keys.push_back(key_among_parameters("tone.0.", catalog().tone(layer.tone[0].type)));
  if (!layer.filters.empty())
    keys.push_back(key_among_parameters("filters.0.", catalog().filter(layer.filters[0].type)));
  if (layer.writes[0].gradient) keys.insert(keys.end(), {"writes.0.gradient", "writes.0.gradient.stops.0"});
  return one_of(keys);
}

ControlValue any_value_of(const Control& control) {
  const auto byte = [] { return static_cast<std::uint8_t>(below(256)); };
  if (std::holds_alternative<bool>(control.value)) return below(2) == 0;
  if (std::holds_alternative<Color>(control.value)) return Color{byte(), byte(), byte()};
  return control.whole ? std::round(within(control.range)) : within(control.range);
}

}  // namespace

void tangle(Document& document, bool values_too) {
  for (int edits = below(document.layers.size()); edits > 0; --edits) {
    attempt(document, [&](Document& edited) {
      const std::string other = edited.layers[below(edited.layers.size())].name;
      Layer& layer = edited.layers[below(edited.layers.size())];
      if (below(3) == 0) layer.name = other;
      for_each_link(layer, [&](std::string& name, const Link& link) {
        if ((values_too || link.takes != Takes::value) && below(2) == 0) name = other;
      });
    });
  }
}

void add_controls(Document& document) {
  for (int edits = below(6); edits > 0; --edits) {
    attempt(document, [&](Document& edited) {
      const Holder holder = one_of(holders_in(edited));
      const std::string key = holder          ? any_key_of(edited.layers[*holder])
                              : below(3) == 0 ? "loop"
                                              : key_among_fields<Material>("material.");
      if (edited.controls.empty() || below(2) == 0) {
        make_control(edited, "control", holder, key, catalog());
      } else {
        join_control(edited, below(edited.controls.size()), holder, key, catalog());
      }
    });
  }
  for (const Control& control : std::vector(document.controls)) {
    if (below(2) == 0)
      attempt(document, [&](Document& edited) { set_control(edited, control.name, any_value_of(control), catalog()); });
  }
}

}  // namespace cellsmith::test
