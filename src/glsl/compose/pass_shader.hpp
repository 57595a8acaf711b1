#pragma once

#include "glsl/compose/noise_function.hpp"

namespace cellsmith {

/// The stack is drawn to up to three targets at once.
constexpr int surface_targets = 3;

/// Where the stack puts a written map: `channel_count` channels of one target, from `channel` on.
struct SurfaceSlot {
  int target;
  int channel;
};

SurfaceSlot slot_of(Map map);

struct Stack {
  Shader shader;
  std::vector<size_t> stored_layers;  ///< Those whose fields it reads from the textures u_field_0, u_field_1 and so on.
};

/// The shader that turns the layers' fields into the written maps behind `maps`, in linear light.
/// Layers and writes that cannot affect those maps are left out. The document must be valid.
///
/// Fields are drawn by programs of their own, so that an edit compiles and redraws only its layer.
/// Unless `always_store` is set, a lone simple layer is computed in place, since storing it would
/// cost as much as computing it.
Stack compose_stack(const Document& document, std::span<const Map> maps, const Catalog& catalog, bool always_store);

/// Gives a layer's octave means, which only drawing can tell.
using MeasureField = std::function<FieldOptions(const Layer&)>;

/// Adds to a standalone text the fields that `map` depends on, and `Surface stack(vec2 uv)`, which stacks them.
void compose_surface(ShaderBuilder& code, const Document& document, Map map, const Catalog& catalog,
                     const MeasureField& measure);

}  // namespace cellsmith
