#pragma once

#include "glsl/shader_builder.hpp"

namespace cellsmith {

/// The stack is drawn to up to three targets at once.
constexpr int surface_targets = 3;

/// Where the stack puts a written map: `channel_count` channels of one target, from `channel` on.
struct SurfaceSlot {
  int target;
  int channel;
};

SurfaceSlot slot_of(Map map);

/// A layer whose field the stack reads from the texture `u_field_N`, N being its place in the list.
struct StoredField {
  size_t layer;
  bool cells;  ///< Whether anything but its value is read.
};

struct Stack {
  Shader shader;
  std::vector<StoredField> fields;
};

/// The shader that turns the layers' fields into the written maps behind `maps`, in linear light.
/// Layers and writes that cannot affect those maps are left out. The document must be valid.
///
/// Fields are drawn by programs of their own, so that an edit compiles and redraws only its layer.
/// A lone plain layer is computed in place, since storing it would cost as much as computing it.
Stack compose_stack(const Document& document, std::span<const Map> maps, const Catalog& catalog);

}  // namespace cellsmith
