#pragma once

#include <memory>
#include <string_view>

#include "cellsmith/render/image.hpp"
#include "gl/texture.hpp"

/// Pictures as textures of bytes, for the interface to show.
namespace cellsmith::editor {

/// Enough for the occlusion in a picture of a few hundred pixels.
constexpr int small_relief_width = 131;

/// One channel is grey, and a fourth is the alpha.
std::shared_ptr<gl::Texture> texture_of(const Image& image);

/// The same, for one that is shown much smaller than it is.
std::shared_ptr<gl::Texture> mipmapped_texture_of(const Image& image);

/// From the bytes of a JPEG or a PNG, with mipmaps. Null for one that is damaged or too large.
std::shared_ptr<gl::Texture> decode_thumbnail(std::string_view file);

}  // namespace cellsmith::editor
