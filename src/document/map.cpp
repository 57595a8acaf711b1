#include "cellsmith/document/map.hpp"

namespace cellsmith {

const std::vector<std::string>& map_names() {
  static const std::vector<std::string> names{"height",   "color",   "roughness", "metallic",
                                              "emission", "opacity", "normal",    "ao"};
  return names;
}

const std::string& name_of(Map map) { return map_names()[static_cast<size_t>(map)]; }

}  // namespace cellsmith
