// Whole processes, from their start to a file on the disk: Cellsmith against other tools.
#include <fmt/ranges.h>

#include <algorithm>

#include "base/fail.hpp"
#include "base/files.hpp"
#include "benchmarks.hpp"
#include "spawn.hpp"

namespace cellsmith::benchmarks {
namespace {

namespace fs = std::filesystem;

/// Returns the process's peak memory in MiB, or nothing if it failed. GNU time measures that, because a child of this
/// large process would start with its peak.
std::optional<double> run(Words words, const fs::path& report) {
  words.insert(words.begin(), {"time", "--format=%M", "--output", report});
  if (!spawn(std::move(words))) return std::nullopt;
  return std::stod(read_file(report, 100)) / 1024;
}

}  // namespace

std::string add_process(const std::string& name, const std::function<Words(const fs::path&)>& command,
                        int repetitions) {
  const auto measure = [=](benchmark::State& state) {
    const fs::path folder = fs::temp_directory_path() / unique_name();
    fs::create_directory(folder);
    const Words words = command(folder);
    const auto files = [&] { return std::distance(fs::directory_iterator(folder), {}); };
    const auto inputs = files();
    while (state.KeepRunning()) {
      const std::optional<double> peak = run(words, folder / "peak");
      if (!peak || files() <= inputs + 1) fail("{} did not run; scripts/benchmark installs what it needs", name);
      state.counters["MiB"] = peak.value_or(0);
    }
    fs::remove_all(folder);
  };
  // NOLINTNEXTLINE(clang-analyzer-cplusplus.NewDeleteLeaks): the library owns what is registered.
  benchmark::RegisterBenchmark(name.c_str(), measure)
      ->UseRealTime()
      ->Unit(benchmark::kMillisecond)
      ->Iterations(1)
      ->Repetitions(repetitions);
  return name;
}

namespace {

std::string add_render(const std::string& name, const std::string& output, const Words& options) {
  return add_process(name, [=](const fs::path& folder) {
    write_file(folder / "in.cellsmith",
               fmt::format(R"({{"cellsmith": 1, "size": 2048, "layers": [{{"source": "cellular", "cells": 32,
                               "params": {{"output": "{}"}}}}]}})",
                           output));
    Words words{CELLSMITH_PROGRAM, "render", folder / "in.cellsmith", "--map", "height", "-o", folder / "out.png"};
    words.insert(words.end(), options.begin(), options.end());
    return words;
  });
}

/// So small a picture that only compiling counts, of layers with the longest tones, each unlike those beside it.
std::string add_compilation(int count) {
  // NOLINTNEXTLINE(clang-analyzer-cplusplus.NewDeleteLeaks): the library owns what is registered.
  return add_process(fmt::format("compiling/{}", count), [=](const fs::path& folder) {
    Words steps{"curve", "dome", "invert", "levels", "power", "sine", "smoothstep", "terraces"};
    Words layers;
    for (int i = 0; i < count; ++i) {
      std::ranges::next_permutation(steps);
      const std::string write = fmt::format(R"({{"map": "color", "tone": ["{}"]}})", fmt::join(steps, R"(", ")"));
      layers.push_back(fmt::format(R"({{"source": "white", "seed": {0}, "writes": [{1}, {1}]}})", i, write));
    }
    write_file(folder / "in.cellsmith",
               fmt::format(R"({{"cellsmith": 1, "size": 8, "layers": [{}]}})", fmt::join(layers, ", ")));
    return Words{"env",
                 "MESA_SHADER_CACHE_DISABLE=true",
                 "CELLSMITH_PROGRAM_CACHE=off",
                 CELLSMITH_PROGRAM,
                 "render",
                 folder / "in.cellsmith",
                 "-o",
                 folder / "out.png"};
  });
}

const std::string simplex_keys = R"("source": "simplex")";

/// A noise through some filters, to a grey PNG of 16 bits.
std::string add_filtered(const std::string& name, const std::string& noise, const std::string& filters, int size,
                         int repetitions = 5) {
  const auto command = [=](const fs::path& folder) {
    write_file(folder / "in.cellsmith",
               fmt::format(R"({{"cellsmith": 2, "size": {}, "layers": [{{{}, "cells": 16, "filters": [{}]}}]}})", size,
                           noise, filters));
    return Words{CELLSMITH_PROGRAM, "render", folder / "in.cellsmith", "--map", "height", "--depth", "16", "-o",
                 folder / "out.png"};
  };
  // NOLINTNEXTLINE(clang-analyzer-cplusplus.NewDeleteLeaks): the library owns what is registered.
  return add_process("filters/" + name, command, repetitions);
}

std::string add_radius(const std::string& filter, int pixels, const std::string& name = "simplex",
                       const std::string& noise = simplex_keys) {
  return add_filtered(fmt::format("{}/{}/{}", filter, name, pixels), noise,
                      fmt::format(R"({{"type": "{}", "radius": {}}})", filter, pixels / 2048.0), 2048);
}

/// The same scale of noise, the same deviation of 20 pixels, and the same kind of file. GEGL's blur does not wrap
/// round.
std::string add_gegl_blur(const std::string& name, const Words& noise) {
  // NOLINTNEXTLINE(clang-analyzer-cplusplus.NewDeleteLeaks): the library owns what is registered.
  return add_process("filters/gegl/" + name, [=](const fs::path& folder) {
    Words words{"gegl", "-o", folder / "out.png", "--"};
    words.insert(words.end(), noise.begin(), noise.end());
    words.insert(words.end(), {"scale=0.4", "gegl:crop", "width=2048", "height=2048", "gegl:gaussian-blur",
                               "std-dev-x=20", "std-dev-y=20"});
    return words;
  });
}

}  // namespace

std::vector<Target> add_filter_benchmarks() {
  const std::string blur = add_radius("blur", 20);
  const std::string distance = add_radius("distance", 20);
  // Simplex is the cheaper noise for GEGL, and so the harder test.
  std::vector<Target> targets{{add_gegl_blur("f2", {"gegl:cell-noise", "rank=2"}),
                               add_radius("blur", 20, "f2", R"("source": "cellular", "params": {"output": "f2"})"), 2},
                              {add_gegl_blur("simplex", {"gegl:simplex-noise"}), blur, 2}};
  // Distance costs most at 60, just before its grid turns coarse.
  for (const int pixels : {60, 200, 500}) {
    targets.push_back({add_radius("blur", pixels), blur, 0, 1.2});
    targets.push_back({add_radius("distance", pixels), distance, 0, 1.2});
  }
  // Between them they keep one number and four for each texel, on the largest grids that there are.
  const std::string filters =
      R"({"type": "distance", "radius": 0.01}, {"type": "grow", "radius": 0.005}, "blur", "erode")";
  targets.push_back({add_filtered("memory", simplex_keys, filters, 16384, 1), "", 0, 1024, "MiB"});
  return targets;
}

std::vector<Target> add_process_benchmarks() {
  const std::string gegl = add_process("process/gegl", [](const fs::path& folder) {
    return Words{"gegl",      "-o",     folder / "out.png", "--",         "gegl:cell-noise",
                 "scale=0.4", "rank=2", "gegl:crop",        "width=2048", "height=2048"};
  });
  const std::string blender = add_process("process/blender", [](const fs::path& folder) {
    return Words{
        "blender", "--background",    "--factory-startup", "--python", fs::path(BENCHMARK_FOLDER) / "bake_voronoi.py",
        "--",      folder / "out.png"};
  });
  return {{gegl, add_render("process/f2", "f2", {"--depth", "16"}), 3},
          {blender, add_render("process/edge", "edge", {}), 10},
          {add_compilation(16), add_compilation(4), 0, 4.4}};
}

}  // namespace cellsmith::benchmarks
