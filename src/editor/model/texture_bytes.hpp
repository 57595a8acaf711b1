#pragma once

#include <glm/ext/vector_uint4_sized.hpp>

#include <vector>

#include "cellsmith/render/image.hpp"

namespace cellsmith::editor {

/// An image's pixels as a texture of bytes takes them. One channel is grey, and with no fourth it is opaque.
std::vector<glm::u8vec4> texture_bytes(const Image& image);

}  // namespace cellsmith::editor
