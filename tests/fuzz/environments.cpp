#include <cmath>

#include "fuzz.hpp"
#include "stage/panorama.hpp"

void cellsmith::fuzz::try_input(std::string_view input) {
  const EnvironmentMap map = read_environment(file_holding(input));
  for (const glm::vec3& light : map.texels) {
    const float sum = light.r + light.g + light.b;
    require(std::isfinite(sum) && sum >= 0, "light is finite and not negative");
  }
  require(std::isfinite(map.heading), "the main light has a heading");
}
