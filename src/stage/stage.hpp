#pragma once

#include <memory>
#include <string>
#include <vector>

#include "cellsmith/render/lit_view.hpp"

namespace cellsmith {

struct EnvironmentMap;
struct Mesh;

/// The user's own environment and mesh. Each that is there takes the place of the view's.
struct Stage {
  std::shared_ptr<const EnvironmentMap> environment;
  std::shared_ptr<const Mesh> mesh;
  bool operator==(const Stage&) const = default;
};

/// Throws Error, naming the file that cannot be used.
Stage load_stage(const LitFiles& files);

/// It is made when it is first asked for, from any thread, and then kept.
std::shared_ptr<const EnvironmentMap> built_in_environment(Lighting which);

/// As the command line spells them, in the order of their enums.
const std::vector<std::string>& shape_names();
const std::vector<std::string>& lighting_names();

}  // namespace cellsmith
