#include "glsl/compose/buffer_shaders.hpp"

#include <glm/common.hpp>

#include <algorithm>

#include "base/fail.hpp"
#include "cellsmith/document/limits.hpp"
#include "glsl/compose/operator_use.hpp"
#include "glsl/import/feeds.hpp"
#include "glsl/import/imported_shader.hpp"

namespace cellsmith {
namespace {

/// Adds the buffers that `pass` reads, and those that they do. Each says whether anything reads its mipmaps.
void add_read_buffers(const Operator& shader, const Operator& pass, const Settings& values,
                      std::map<std::string, bool>& mipmapped) {
  for (const Supplied& sampler : pass.file->supplied) {
    const Fed fed = sampler.role == Supplied::Role::sampler ? fed_to(sampler.from, shader, values) : Fed();
    if (fed.buffer.empty()) continue;
    const auto [entry, fresh] = mipmapped.try_emplace(fed.buffer, false);
    entry->second = entry->second || fed.sampling.filter == Sampling::Filter::mipmap;
    if (!fresh) continue;
    add_read_buffers(shader, std::ranges::find(shader.file->buffers, fed.buffer, &ShaderBuffer::name)->shader, values,
                     mipmapped);
  }
}

Shader shader_of_buffer(const Operator& shader, size_t index, const Settings& values, glm::ivec2 size, Hash hash) {
  const ShaderBuffer& buffer = shader.file->buffers[index];
  ShaderBuilder code(hash);
  code.include("passes/tile.glsl");
  code.line("uniform sampler2D u_frame_before;");
  code.line("layout(location = 0) out vec4 target_0;");
  code.line("void main() {{");
  const int number = use_buffer(code, shader, index, values);
  code.line("{} = {};", imported_name(number, "cellsmith_size"), code.number(glm::dvec2(size)));
  code.line("{} = clock_seconds();", imported_name(number, "cellsmith_time"));
  code.line("target_0 = {}_pixel(gl_FragCoord.xy);", imported_entry(number));
  if (buffer.clamped) code.line("target_0 = clamp(target_0, 0.0, 1.0);");
  if (buffer.shader.file->discards) {
    code.add_image("u_frame_before", {.sampling{Sampling::Filter::nearest}, .buffer = buffer.name});
    code.line("if ({}) target_0 = texelFetch(u_frame_before, ivec2(gl_FragCoord.xy), 0);",
              imported_name(number, "cellsmith_discarded"));
  }
  code.end_main();
  return code.finish();
}

void check_memory(const BufferShaders& buffers) {
  // Two frames of four floats.
  constexpr double pixel_bytes = 32;
  double bytes = 0;
  for (const BufferShader& buffer : buffers.each) {
    bytes += pixel_bytes * buffer.size.x * buffer.size.y;
    if (std::max(buffer.size.x, buffer.size.y) > limits::sampled_side) {
      fail("{} of {} would be {} x {} pixels, and the limit for a buffer's side is {}", buffer.name, buffers.owner,
           buffer.size.x, buffer.size.y, limits::sampled_side);
    }
  }
  if (bytes > limits::buffer_bytes) {
    fail("at this size the buffers of {} need {:.0f} MiB, and the limit is {}", buffers.owner, bytes / (1 << 20),
         limits::buffer_bytes >> 20);
  }
}

}  // namespace

int first_frame_of(const Operator& shader, const Settings& values) {
  const std::vector<Supplied>& supplied = shader.file->supplied;
  if (!shader.feedback || std::ranges::count(supplied, "first_frame", &Supplied::from) > 0) return 0;
  const auto parameter = std::ranges::find(shader.parameters, "first_frame", &Parameter::key);
  const auto* frame = std::get_if<int>(&parameter->value_in(values));
  return frame != nullptr ? *frame : 0;
}

std::shared_ptr<const BufferShaders> buffer_shaders(const Operator& shader, const Settings& values, glm::ivec2 size,
                                                    Hash hash) {
  std::map<std::string, bool> mipmapped;
  add_read_buffers(shader, shader, values, mipmapped);
  if (mipmapped.empty()) return nullptr;
  const auto buffer_fed_to = [&](const std::string& key) { return fed_to(key, shader, values).buffer; };
  BufferShaders buffers{.owner = shader.label(), .first_frame = first_frame_of(shader, values)};
  for (size_t index = 0; index < shader.file->buffers.size(); ++index) {
    const ShaderBuffer& buffer = shader.file->buffers[index];
    if (!mipmapped.contains(buffer.name)) continue;
    const glm::dvec2 scaled = glm::clamp(glm::dvec2(size) * buffer.scale, 1.0, 1e6);
    const glm::ivec2 own_size = buffer.size.x > 0 ? buffer.size : glm::ivec2(scaled);
    const BufferShader& added =
        buffers.each.emplace_back(BufferShader{buffer.name, shader_of_buffer(shader, index, values, own_size, hash),
                                               own_size, mipmapped[buffer.name], buffer.is_last_frame});
    buffers.feedback = buffers.feedback || needs_frame_before(shader.file->buffers, index, buffer_fed_to);
    buffers.timed = buffers.timed || buffer.shader.timed;
    buffers.key = key_of(buffers.key, added.shader.text, added.shader.numbers, added.shader.images, added.mipmapped);
  }
  check_memory(buffers);
  return std::make_shared<const BufferShaders>(std::move(buffers));
}

}  // namespace cellsmith
