// This release against release 1, whose built tree CELLSMITH_RELEASE_1 names. Both draw release 1's own presets, and
// take turns, so that a drift in the machine's speed is the same for both. scripts/benchmark lists the options.
#include <fmt/format.h>
#include <sys/resource.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <functional>
#include <set>

#include "base/fail.hpp"
#include "base/files.hpp"
#include "cellsmith/document/limits.hpp"
#include "spawn.hpp"
#include "verdict.hpp"

namespace cellsmith::benchmarks {
namespace {

namespace fs = std::filesystem;

constexpr double least_export_ratio = 1.5;
constexpr double least_cold_ratio = 1.5;
constexpr double least_edge_ratio = 2;

/// The user's and the system's time of all the processes that have ended.
double children_seconds() {
  rusage usage{};
  getrusage(RUSAGE_CHILDREN, &usage);
  const auto seconds = [](timeval time) { return static_cast<double>(time.tv_sec * 1'000'000 + time.tv_usec) / 1e6; };
  return seconds(usage.ru_utime) + seconds(usage.ru_stime);
}

class Comparison {
 public:
  Comparison(const fs::path& release_1, int rounds)
      : builds_{release_1 / "build", CELLSMITH_BUILD}, presets_(release_1 / "assets/presets"), rounds_(rounds) {
    make_folder(scratch_);
  }
  ~Comparison() {
    std::error_code ignored;
    fs::remove_all(scratch_, ignored);
  }
  Comparison(const Comparison&) = delete;
  Comparison& operator=(const Comparison&) = delete;

  std::set<std::string> all_presets() const {
    std::set<std::string> names;
    for (const auto& file : fs::directory_iterator(presets_)) names.insert(file.path().stem());
    return names;
  }

  /// The geometric mean, over the presets, of how many times as fast a glTF material is exported.
  double exports(const std::set<std::string>& presets, int size, bool cold) const {
    double logs = 0;
    for (const std::string& preset : presets) {
      const auto seconds = [&](const fs::path& build) { return export_seconds(build, preset, size, cold); };
      if (!cold) std::ranges::for_each(builds_, seconds);
      logs += std::log(ratio(fmt::format("{}/{}", cold ? "cold" : "export", preset), seconds));
    }
    return std::exp(logs / static_cast<double>(presets.size()));
  }

  /// By each release's own benchmark of its kernels.
  double kernel(const std::string& name) const {
    return ratio(name, [&](const fs::path& build) {
      run({build / "benchmarks/render_benchmark", "--benchmark_filter=^" + name + "/real_time"}, scratch_ / "report");
      const std::string report = read_file(scratch_ / "report", limits::file_bytes);
      return std::stod(report.substr(report.find(name) + name.size())) / 1000;
    });
  }

 private:
  /// Of the best rounds: whatever else the machine does can only add time.
  double ratio(const std::string& name, const std::function<double(const fs::path& build)>& seconds) const {
    std::array best{HUGE_VAL, HUGE_VAL};
    for (int turn = 0; turn < 2 * rounds_; ++turn)
      best[turn % 2] = std::min(best[turn % 2], seconds(builds_[turn % 2]));
    fmt::print("{:<28}{:>7.3f} s in release 1{:>8.3f} s now{:>7.2f} times as fast\n", name, best[0], best[1],
               best[0] / best[1]);
    std::fflush(stdout);
    return best[0] / best[1];
  }

  double export_seconds(const fs::path& build, const std::string& preset, int size, bool cold) const {
    const fs::path caches = scratch_ / "caches";
    if (cold) fs::remove_all(caches);
    make_folder(caches);
    const double start = children_seconds();
    run({"env", "MESA_SHADER_CACHE_DIR=" + (caches / "mesa").string(),
         "CELLSMITH_PROGRAM_CACHE=" + (caches / "programs").string(), build / "cellsmith", "export",
         presets_ / (preset + ".cellsmith"), "--target", "gltf", "--size", std::to_string(size), "-o",
         scratch_ / "out"});
    return children_seconds() - start;
  }

  static void run(const Words& command, const fs::path& output = "/dev/null") {
    if (!spawn(command, output)) fail("{} did not run; scripts/benchmark builds both releases", command.front());
  }

  std::array<fs::path, 2> builds_;
  fs::path presets_;
  int rounds_;
  fs::path scratch_ = fs::temp_directory_path() / unique_name();
};

bool report(std::string_view what, double ratio, double least) {
  fmt::print("{:<7}{}: {:.2f} times as fast as release 1 (at least {})\n", verdict(ratio >= least), what, ratio, least);
  return ratio >= least;
}

bool compare(const fs::path& release_1, const Words& arguments) {
  constexpr std::string_view rounds_flag = "--rounds=";
  int rounds = 3;
  std::set<std::string> parts;
  std::set<std::string> presets;
  for (const std::string& word : arguments) {
    if (word.starts_with(rounds_flag)) {
      rounds = std::stoi(word.substr(rounds_flag.size()));
    } else {
      (word.starts_with("--") ? parts : presets).insert(word);
    }
  }
  const Comparison comparison(release_1, rounds);
  if (presets.empty()) presets = comparison.all_presets();
  const auto wanted = [&](const char* part) { return parts.empty() || parts.contains(part); };
  bool met = true;
  if (wanted("--export")) met &= report("export", comparison.exports(presets, 1024, false), least_export_ratio);
  if (wanted("--cold")) met &= report("a cold start", comparison.exports(presets, 64, true), least_cold_ratio);
  if (wanted("--edge")) met &= report("edge", comparison.kernel("kernel/edge"), least_edge_ratio);
  return met;
}

}  // namespace
}  // namespace cellsmith::benchmarks

int main(int argc, char** argv) try {
  const char* release_1 = std::getenv("CELLSMITH_RELEASE_1");
  if (release_1 == nullptr) cellsmith::fail("CELLSMITH_RELEASE_1 is not set; scripts/benchmark sets it");
  return cellsmith::benchmarks::compare(release_1, {argv + 1, argv + argc}) ? 0 : 1;
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 2;
}
