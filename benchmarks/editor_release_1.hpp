#pragma once

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <array>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <filesystem>
#include <stdexcept>
#include <vector>

namespace cellsmith::editor {

/// One drag. Times are in milliseconds.
struct DragFigures {
  double idle = 0;    ///< The median frame that only paints the window.
  double median = 0;  ///< These two are of the drag's frames.
  double p95 = 0;
  int side = 0;  ///< Of its last draft.
  double finish = 0;
  double frames_per_draft = 0;  ///< Release 1 does not tell.
};

/// Release 1's own benchmark of the editor, on a display of its own. It stands still between presets, so that the two
/// releases take turns and a drift in the machine's speed is the same for both.
class Release1Benchmark {
 public:
  /// It is stopped before it can tidy up, so its temporary files go in `scratch`.
  Release1Benchmark(const std::vector<std::string>& presets, const std::filesystem::path& scratch) {
    setenv("RELEASE_1_SCRATCH", scratch.c_str(), 1);
    const std::string command = fmt::format(
        R"(TMPDIR="$RELEASE_1_SCRATCH" exec setsid --wait sh -c 'echo $$; exec xvfb-run --auto-servernum )"
        R"(--server-args "-screen 0 1600x900x24 -noreset" "$CELLSMITH_RELEASE_1/build/benchmarks/editor_benchmark" {}')",
        fmt::join(presets, " "));
    output_ = popen(command.c_str(), "r");  // NOLINT(cert-env33-c): the names are those of its own presets.
    if (output_ == nullptr) throw std::runtime_error("release 1's benchmark cannot be started");
    group_ = std::stoi(next_line());
  }

  ~Release1Benchmark() {
    kill(-group_, SIGTERM);
    kill(-group_, SIGCONT);
    pclose(output_);
  }

  Release1Benchmark(const Release1Benchmark&) = delete;
  Release1Benchmark& operator=(const Release1Benchmark&) = delete;

  /// The drags of the document's seed and of the first layer's, in the next preset.
  std::array<DragFigures, 2> next_preset() {
    kill(-group_, SIGCONT);
    const std::array drags{next_drag(), next_drag()};
    kill(-group_, SIGSTOP);
    return drags;
  }

 private:
  std::string next_line() {
    std::array<char, 512> line{};
    if (std::fgets(line.data(), line.size(), output_) == nullptr)
      throw std::runtime_error("release 1's benchmark ended early; is it built?");
    return line.data();
  }

  DragFigures next_drag() {
    std::string line;
    while (line.find(" drag p50") == std::string::npos) line = next_line();
    const auto after = [&](std::string_view word) { return std::stod(line.substr(line.find(word) + word.size())); };
    return {after(" idle"), after(" p50"), after(" p95"), static_cast<int>(after(" draft")), after(" full")};
  }

  std::FILE* output_ = nullptr;
  pid_t group_ = 0;
};

}  // namespace cellsmith::editor
