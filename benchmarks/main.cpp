// Runs the benchmarks, then holds the ratios between them against their targets.
#include <glad/gl.h>

#include <fmt/format.h>

#include <cstdlib>

#include "base/files.hpp"
#include "benchmarks.hpp"
#include "cellsmith/gl/headless_context.hpp"
#include "gl/driver.hpp"
#include "verdict.hpp"

namespace cellsmith::benchmarks {
namespace {

/// Keeps each benchmark's best repetition: whatever else the machine does can only add time.
class Recorder : public benchmark::BenchmarkReporter {
 public:
  bool ReportContext(const Context& context) override {
    fmt::print("{}, {} cores\n", gl::gpu_name(), context.cpu_info.num_cpus);
    return true;
  }

  void ReportRuns(const std::vector<Run>& runs) override {
    const Run& best = *std::ranges::min_element(runs, {}, &Run::GetAdjustedRealTime);
    if (best.run_type != Run::RT_Iteration) return;
    std::map<std::string, double>& measures = results_[best.run_name.function_name];
    measures = {best.counters.begin(), best.counters.end()};
    measures["ms"] = best.GetAdjustedRealTime();
    std::string& line = lines_[best.family_index] =
        fmt::format("{:<32}{:>9.1f} ms", best.run_name.function_name, best.GetAdjustedRealTime());
    for (const auto& [unit, counter] : best.counters) line += fmt::format("{:>9.1f} {}", counter.value, unit);
  }

  void Finalize() override {
    for (const auto& [order, line] : lines_) fmt::print("{}\n", line);
  }

  /// False if the target was measured and missed.
  bool report(const Target& target) const {
    const bool alone = target.faster.empty();
    if (!results_.contains(target.slower) || !(alone || results_.contains(target.faster))) return true;
    const double unit = alone ? 1 : results_.at(target.faster).at(target.measure);
    const double ratio = results_.at(target.slower).at(target.measure) / unit;
    const bool met = ratio >= target.at_least && ratio <= target.at_most;
    const std::string bound =
        target.at_least > 0 ? fmt::format("at least {}", target.at_least) : fmt::format("at most {}", target.at_most);
    fmt::print("{:<7}{}{}{} = {:.2f} in {} ({})\n", verdict(met), target.slower, alone ? "" : " / ", target.faster,
               ratio, target.measure, bound);
    return met;
  }

 private:
  std::map<std::string, std::map<std::string, double>> results_;
  std::map<std::int64_t, std::string> lines_;
};

}  // namespace

Renderer& renderer() {
  static const HeadlessContext context;
  static Renderer shared;
  return shared;
}

void add_timed(const std::string& name, double pixels, const std::function<std::function<void()>()>& make_work) {
  const auto measure = [=](benchmark::State& state) {
    const std::function<void()> work = make_work();
    work();
    glFinish();
    while (state.KeepRunning()) {
      work();
      glFinish();
    }
    state.counters["Mpixel/s"] = benchmark::Counter(pixels / 1e6, benchmark::Counter::kIsIterationInvariantRate);
  };
  // NOLINTNEXTLINE(clang-analyzer-cplusplus.NewDeleteLeaks): the library owns what is registered.
  benchmark::RegisterBenchmark(name.c_str(), measure)->UseRealTime()->Unit(benchmark::kMillisecond);
}

}  // namespace cellsmith::benchmarks

int main(int argc, char** argv) {
  using namespace cellsmith::benchmarks;
  // Short repetitions in a shuffled order see the same machine, however its speed drifts. Later flags override these.
  std::array<std::string, 3> defaults{"--benchmark_repetitions=9", "--benchmark_min_time=0.1",
                                      "--benchmark_enable_random_interleaving"};
  std::vector<char*> arguments{argv[0]};
  for (std::string& flag : defaults) arguments.push_back(flag.data());
  arguments.insert(arguments.end(), argv + 1, argv + argc);
  auto count = static_cast<int>(arguments.size());
  benchmark::Initialize(&count, arguments.data());
  // The processes that it starts find what the ones before have compiled, and nothing of the user's.
  const std::filesystem::path programs = std::filesystem::temp_directory_path() / cellsmith::unique_name();
  setenv("CELLSMITH_PROGRAM_CACHE", programs.c_str(), 1);
  renderer();
  std::vector<Target> targets;
  for (const auto add : {add_kernel_benchmarks, add_scaling_benchmarks, add_process_benchmarks, add_filter_benchmarks,
                         add_point_benchmarks})
    std::ranges::copy(add(), std::back_inserter(targets));

  Recorder recorder;
  benchmark::RunSpecifiedBenchmarks(&recorder);
  std::filesystem::remove_all(programs);
  bool all_met = true;
  for (const Target& target : targets) all_met &= recorder.report(target);
  return all_met ? 0 : 1;
}
