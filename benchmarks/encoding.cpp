// Encodes an 8-bit 4096 x 4096 RGB PNG with Cellsmith's writer and with stock stb_image_write, on one thread each.
#define STB_IMAGE_WRITE_STATIC
#define STB_IMAGE_WRITE_IMPLEMENTATION
#include <fmt/format.h>
#include <stb_image_write.h>

#include <chrono>
#include <functional>

#include "cellsmith/document/presets.hpp"
#include "cellsmith/gl/headless_context.hpp"
#include "cellsmith/render/renderer.hpp"
#include "document/recipe.hpp"
#include "export/image_writer.hpp"

namespace cellsmith::benchmarks {
namespace {

constexpr double least_speedup = 8;
constexpr int repetitions = 3;

struct Result {
  double seconds = 1e9;  ///< The best of the repetitions: whatever else the machine does can only add time.
  size_t bytes = 0;
};

/// `encode` writes to a file that is never committed, so neither side waits for the disk.
void measure(Result& result, const std::function<void(PendingFile&)>& encode) {
  PendingFile file(std::filesystem::temp_directory_path() / "cellsmith-benchmark.png");
  const auto start = std::chrono::steady_clock::now();
  encode(file);
  result.seconds =
      std::min(result.seconds, std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count());
  result.bytes = file.position();
}

/// Ours starts from the renderer's floats and adds the recipe, while stb is handed finished bytes.
bool compare(Renderer& renderer, const std::string& preset) {
  Document document = load_preset(preset, renderer.catalog());
  document.size = {4096, 4096};
  document.samples = 1;
  const Image image = renderer.render(document, Map::color);
  const Bytes pixels = quantised(image.values, 8);
  const ImageHeader header{Format::png8, image.size, image.channels,
                           recipe_of(document, "map.png", renderer.catalog())};

  Result ours;
  Result stock;
  for (int i = 0; i < repetitions; ++i) {
    measure(ours, [&](PendingFile& file) {
      const std::unique_ptr<ImageWriter> writer = open_image(file, header);
      for (int y = 0; y < image.size.y; ++y) writer->write({&image.values[image.index(0, y)], header.row_values()});
      writer->finish();
    });
    measure(stock, [&](PendingFile& file) {
      const auto append = [](void* into, void* bytes, int size) {
        static_cast<PendingFile*>(into)->write({static_cast<char*>(bytes), static_cast<size_t>(size)});
      };
      stbi_write_png_to_func(append, &file, image.size.x, image.size.y, image.channels, pixels.data(), 0);
    });
  }
  const double speedup = stock.seconds / ours.seconds;
  const bool met = speedup >= least_speedup && ours.bytes <= stock.bytes;
  const auto describe = [](const Result& result) {
    return fmt::format("{:.2f} s, {:.1f} MB", result.seconds, static_cast<double>(result.bytes) / 1e6);
  };
  fmt::print("{:<7}{}: {} against stb's {}; {:.1f} times as fast (at least {}, and no larger)\n",
             met ? "met" : "MISSED", preset, describe(ours), describe(stock), speedup, least_speedup);
  return met;
}

}  // namespace
}  // namespace cellsmith::benchmarks

int main(int argc, char** argv) {
  std::vector<std::string> presets(argv + 1, argv + argc);
  if (presets.empty()) presets = {"cobblestones", "clouds"};
  const cellsmith::HeadlessContext context;
  cellsmith::Renderer renderer;
  bool all_met = true;
  for (const std::string& preset : presets) all_met &= cellsmith::benchmarks::compare(renderer, preset);
  return all_met ? 0 : 1;
}
