#pragma once

#include "cellsmith/export/shader.hpp"

namespace cellsmith {

/// Throws Error for an invalid document, and for a map or a layer that no generated shader can hold. It only plans, so
/// it is quick and needs no GL. A dialect may yet refuse what it lets through.
void check_shader_limits(const Document& document, const Catalog& catalog, const ShaderOptions& options);

}  // namespace cellsmith
