#pragma once

#include <benchmark/benchmark.h>

#include <functional>

#include "cellsmith/render/renderer.hpp"

namespace cellsmith::benchmarks {

/// One renderer, on a headless context, for every benchmark.
Renderer& renderer();

/// Registers `work`, timed by the wall clock after one run that compiles whatever it needs.
/// `make_work` runs only if the benchmark is selected.
void add_timed(const std::string& name, double pixels, const std::function<std::function<void()>()>& make_work);

/// Registers a whole process, with its peak memory as the counter "MiB", and returns its name. `command` gets a scratch
/// folder, and must leave a file in it beside any input.
std::string add_process(const std::string& name,
                        const std::function<std::vector<std::string>(const std::filesystem::path&)>& command,
                        int repetitions = 5);

/// A promise that one benchmark takes at least or at most so many times as long as another.
struct Target {
  std::string slower;
  std::string faster;  ///< With none, the bounds are on the first one's measure itself.
  double at_least = 0;
  double at_most = 1e9;
  std::string measure = "ms";  ///< Or the name of a counter.
};

/// Each registers its benchmarks and returns their targets.
std::vector<Target> add_kernel_benchmarks();
std::vector<Target> add_scaling_benchmarks();
std::vector<Target> add_process_benchmarks();
std::vector<Target> add_filter_benchmarks();
std::vector<Target> add_point_benchmarks();

}  // namespace cellsmith::benchmarks
