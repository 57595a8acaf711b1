#pragma once

#include <cstddef>

/// Input past one of these is refused.
namespace cellsmith::limits {

constexpr int image_side = 16384;
constexpr int volume_side = 1024;
constexpr int samples = 64;
constexpr std::size_t file_bytes = 1 << 20;  ///< Of a shader.
constexpr std::size_t document_bytes = 16 << 20;
constexpr int nesting = 24;
constexpr std::size_t text_bytes = 1000;
constexpr std::size_t layers = 128;  ///< In all, groups among them.
constexpr int group_depth = 4;
constexpr std::size_t writes = 8;      ///< Of one layer.
constexpr std::size_t tone_steps = 8;  ///< Of one layer or write.
constexpr std::size_t filters = 8;     ///< Of one layer.
constexpr std::size_t gradient_stops = 16;
constexpr std::size_t curve_points = 12;
constexpr std::size_t controls = 64;
constexpr std::size_t control_name_bytes = 100;
constexpr std::size_t drives = 256;      ///< Of one control.
constexpr std::size_t drive_values = 9;  ///< In one drive's "to".
constexpr int octaves = 10;
constexpr int cells = 16384;                ///< Across or down.
constexpr std::size_t free_points = 65536;  ///< Of one layer.
constexpr double fewest_cells = 0.001;
constexpr int seed = 2147483647;
constexpr std::size_t include_depth = 32;
constexpr std::size_t shader_bytes = 4 << 20;  ///< Of one shader with all that it includes.
constexpr std::size_t shader_lines = 100000;   ///< Likewise.
constexpr std::size_t uniforms = 128;          ///< Of one shader.
constexpr int array_elements = 16384;          ///< Of a shader's variable that is given no first value.
constexpr std::size_t images = 15;             ///< Of one layer and its warp.
constexpr int sampled_side = 8192;             ///< Of an image that a shader reads.
constexpr std::size_t sampled_bytes = 256 << 20;
constexpr int loop_turns = 1000000000;         ///< That a shader may ask to take for one pixel.
constexpr std::size_t buffers = 16;            ///< Of one shader.
constexpr std::size_t buffer_bytes = 1 << 30;  ///< Of all of those.
constexpr int buffer_frames = 216000;          ///< An hour's.
constexpr std::size_t export_images = 16;
constexpr int frames = 1024;
constexpr int pictures = 10000;  ///< Of one export: its seeds times its frames.

}  // namespace cellsmith::limits
