#pragma once

#include "glsl/import/user_source.hpp"

/// What a shader's samplers read: images, and the buffers of Shadertoy, glslViewer and VS Code's Shader Toy.
namespace cellsmith {

/// The file of one of Shadertoy's Buffers A to D.
struct BufferTab {
  int number = 0;
  std::string path;
};

/// Describes another file, or the same one with a macro defined. Throws Error.
using DescribePass = std::function<Operator(const std::string& path, const std::string& macro)>;

/// The shader with its buffers, their parameters, and the parameters that say what each sampler reads and how. A fault
/// in a buffer is the shader's. Throws what `describe` does.
Operator with_feeds(const Operator& shader, std::span<const BufferTab> tabs, const DescribePass& describe);

/// The name of the buffer that a sampler reads, by the sampler's key. Empty if it reads none.
using BufferFedTo = std::function<std::string(const std::string& sampler_key)>;

/// Whether one of a shader's buffers depends on the frame before: it is that frame, or keeps the pixels that it
/// discards, or reads a buffer that is not yet drawn in its own.
bool needs_frame_before(std::span<const ShaderBuffer> buffers, size_t index, const BufferFedTo& buffer_fed_to);

/// What a sampler reads with a layer's values. At most one of the two is not empty.
struct Fed {
  std::string image;
  std::string buffer;
  Sampling sampling;
};

Fed fed_to(const std::string& sampler_key, const Operator& shader, const Settings& values);

}  // namespace cellsmith
