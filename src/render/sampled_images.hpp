#pragma once

#include <string_view>

#include "gl/texture.hpp"

namespace cellsmith {

/// An image file as a shader expects to sample it: its stored values unchanged, its bottom row first, with mipmaps.
/// Throws Error, naming `path`, for a file that is no image or is too large.
gl::Texture texture_from_image(std::string_view bytes, std::string_view path);

}  // namespace cellsmith
