#pragma once

#include "plan/planner.hpp"
#include "support/documents.hpp"

namespace cellsmith::test {

inline Plan planned(const Document& document, const std::vector<Map>& maps, const PlanOptions& options = {}) {
  return plan_maps(document, maps, catalog(), options);
}

/// Each pass's kind, with a noise's layer, and its inputs: "noise 1 < 0".
inline std::vector<std::string> outline_of(const Plan& plan) {
  constexpr std::array kinds{"noise",  "mean",  "blank", "value", "filter", "join",
                             "survey", "stack", "whole", "map",   "points", "density"};
  static_assert(kinds.size() == std::variant_size_v<PassWork>);
  std::vector<std::string> lines;
  for (const Pass& pass : plan.passes) {
    std::string& line = lines.emplace_back(pass.inlined ? "inlined " : "");
    line += kinds.at(pass.work.index());
    if (std::holds_alternative<NoisePass>(pass.work) && !pass.layers.empty())
      line += fmt::format(" {}", pass.layers[0]);
    if (!pass.inputs.empty()) line += " <";
    for (const size_t input : pass.inputs) line += fmt::format(" {}", input);
  }
  return lines;
}

}  // namespace cellsmith::test
