// Encodes an 8-bit 4096 x 4096 RGB PNG on one thread in three ways: as Cellsmith does, through stb_image_write and
// ISA-L; straight into libdeflate; and with stock stb_image_write.
#define STB_IMAGE_WRITE_STATIC
#define STB_IMAGE_WRITE_IMPLEMENTATION
#include <fmt/format.h>
#include <libdeflate.h>
#include <stb_image_write.h>

#include <ctime>
#include <functional>

#include "cellsmith/document/presets.hpp"
#include "cellsmith/gl/headless_context.hpp"
#include "cellsmith/render/renderer.hpp"
#include "document/recipe.hpp"
#include "export/image_writer.hpp"
#include "verdict.hpp"

namespace cellsmith::benchmarks {
namespace {

constexpr double least_speedup = 8;
constexpr double most_slowdown = 1.1;
constexpr int rounds = 3;
constexpr int fast_runs_in_a_round = 5;

struct Result {
  double seconds = 1e9;  ///< Of the processor, in the best run: whatever else the machine does can only add time.
  size_t bytes = 0;
};

/// `encode` writes to a file that is never committed, so neither side waits for the disk.
void measure(Result& result, const std::function<void(PendingFile&)>& encode) {
  PendingFile file(std::filesystem::temp_directory_path() / "cellsmith-benchmark.png");
  const std::clock_t start = std::clock();
  encode(file);
  result.seconds = std::min(result.seconds, static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC);
  result.bytes = file.position();
}

std::string describe(const Result& result) {
  return fmt::format("{:.3f} s, {:.1f} MB", result.seconds, static_cast<double>(result.bytes) / 1e6);
}

/// The least that a writer on libdeflate can do: round each row, give it the Up filter, and compress them all.
void write_with_libdeflate(PendingFile& file, const Image& image) {
  Bytes above(image.index(0, 1));
  Bytes filtered;
  filtered.reserve(image.values.size() + image.size.y);
  for (int y = 0; y < image.size.y; ++y) {
    Bytes row = quantised({&image.values[image.index(0, y)], above.size()}, 8);
    std::ranges::transform(row, above, above.begin(), std::minus<std::uint8_t>());
    filtered.push_back(2);
    filtered.insert(filtered.end(), above.begin(), above.end());
    above = std::move(row);
  }
  libdeflate_compressor* compressor = libdeflate_alloc_compressor(1);
  const size_t room = libdeflate_zlib_compress_bound(compressor, filtered.size());
  const auto packed = std::make_unique_for_overwrite<char[]>(room);
  const size_t size = libdeflate_zlib_compress(compressor, filtered.data(), filtered.size(), packed.get(), room);
  libdeflate_free_compressor(compressor);
  file.write(png_start(image.size.x, image.size.y, image.channels, 8));
  file.write(png_chunk("IDAT", {packed.get(), size}));
  file.write(png_chunk("IEND", ""));
}

/// Ours start from the renderer's floats and add the recipe, while stock stb is handed finished bytes.
bool compare(Renderer& renderer, const std::string& preset) {
  Document document = load_preset(preset, renderer.catalog());
  document.size = {4096, 4096};
  document.samples = 1;
  const Image image = renderer.render(document, Map::color);
  const Bytes pixels = quantised(image.values, 8);
  const ImageHeader header{Format::png8, image.size, image.channels,
                           recipe_of(document, 0, "map.png", renderer.catalog())};
  const auto write_ours = [&](PendingFile& file) {
    const std::unique_ptr<ImageWriter> writer = open_image(file, header);
    for (int y = 0; y < image.size.y; ++y) writer->write({&image.values[image.index(0, y)], header.row_values()});
    writer->finish();
  };

  Result ours;
  Result direct;
  Result stock;
  for (int round = 0; round < rounds; ++round) {
    for (int run = 0; run < fast_runs_in_a_round; ++run) {
      measure(ours, write_ours);
      measure(direct, [&](PendingFile& file) { write_with_libdeflate(file, image); });
    }
    measure(stock, [&](PendingFile& file) {
      const auto append = [](void* into, void* bytes, int size) {
        static_cast<PendingFile*>(into)->write({static_cast<char*>(bytes), static_cast<size_t>(size)});
      };
      stbi_write_png_to_func(append, &file, image.size.x, image.size.y, image.channels, pixels.data(), 0);
    });
  }
  const double speedup = stock.seconds / ours.seconds;
  const double slowdown = ours.seconds / direct.seconds;
  const bool beats_stock = speedup >= least_speedup && ours.bytes <= stock.bytes;
  const bool keeps_up = slowdown <= most_slowdown;
  fmt::print("{:<7}{}: {} against stock stb's {}; {:.1f} times as fast (at least {}, and no larger)\n",
             verdict(beats_stock), preset, describe(ours), describe(stock), speedup, least_speedup);
  fmt::print("{:<7}{}: against libdeflate's {}; {:.2f} times as long (at most {})\n", verdict(keeps_up), preset,
             describe(direct), slowdown, most_slowdown);
  return beats_stock && keeps_up;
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
