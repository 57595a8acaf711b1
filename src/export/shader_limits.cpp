#include "export/shader_limits.hpp"

#include "base/fail.hpp"
#include "cellsmith/document/validate.hpp"
#include "document/reads.hpp"
#include "glsl/standalone/host.hpp"
#include "plan/planner.hpp"

namespace cellsmith {

void check_shader_limits(const Document& document, const Catalog& catalog, const ShaderOptions& options) {
  validate(document, catalog);
  const bool for_engine = is_for_engine(options.dialect);
  if (options.map == Map::ao && !for_engine) {
    fail(
        "the ao map cannot be a shader, because it needs a pass over the whole height map, and so can only be an "
        "image");
  }
  const std::span<const Map> maps = for_engine ? std::span<const Map>(writable_maps) : std::span(&options.map, 1);
  plan_maps(simplified(document), maps, catalog, {Purpose::standalone});
}

}  // namespace cellsmith
