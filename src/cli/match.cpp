#include "match/match.hpp"

#include <fmt/format.h>

#include <atomic>
#include <chrono>
#include <cstdlib>
#include <future>
#include <mutex>
#include <utility>

#include "base/fail.hpp"
#include "base/files.hpp"
#include "base/signals.hpp"
#include "base/words.hpp"
#include "cellsmith/document/json.hpp"
#include "cellsmith/gl/headless_context.hpp"
#include "cli/output.hpp"
#include "cli/progress.hpp"
#include "image/photo.hpp"

namespace cellsmith::cli {
namespace {

using MatchClock = std::chrono::steady_clock;

/// Enough for the middle of a panorama to fill the finest level.
constexpr int photo_side = 2048;

/// Kept back from --seconds, for starting the process and writing the files.
constexpr double spare_seconds = 0.4;

/// How a match stands.
struct Standing {
  std::vector<MatchedMaterial> best;
  std::optional<std::string> verdict;
  std::string activity = "Reading the photo";
};

/// A match that one thread does and another watches. No call to the driver can be cut short, and one may compile for
/// seconds, so only another thread can answer the clock and Ctrl-C at once.
class RunningMatch {
 public:
  RunningMatch(const ShaderLibrary& library, const MatchArguments& arguments, const MatchOptions& options)
      : task_([this, own = library.afresh(), arguments, options] { run(own, arguments, options); }) {}

  /// For the main thread: where the context is a hidden window's, no other may make it.
  void work() { task_(); }

  double seconds() const { return std::chrono::duration<double>(MatchClock::now() - start_).count(); }

  /// Waits a moment for it to end. Throws what it threw.
  bool ended() {
    if (work_.valid() && work_.wait_for(std::chrono::milliseconds(50)) == std::future_status::ready) work_.get();
    return !work_.valid();
  }

  void stop() { stopping_ = true; }

  std::shared_ptr<const Standing> standing() const {
    const std::lock_guard lock(mutex_);
    return standing_;
  }

 private:
  void run(const ShaderLibrary& library, const MatchArguments& arguments, MatchOptions options) {
    const Image photo = load_photo(arguments.photo, photo_side);
    const HeadlessContext context(arguments.gpu);
    Renderer renderer(library);
    options.seconds -= seconds();
    Match match(renderer, photo, std::move(options));
    for (int revision = 0; !stopping_ && !match.step();) {
      if (std::exchange(revision, match.revision()) == match.revision() && standing()->activity == match.activity())
        continue;
      auto now = std::make_shared<const Standing>(Standing{match.best(), match.verdict(), match.activity()});
      const std::lock_guard lock(mutex_);
      standing_ = std::move(now);
    }
  }

  MatchClock::time_point start_ = MatchClock::now();
  mutable std::mutex mutex_;
  std::shared_ptr<const Standing> standing_ = std::make_shared<const Standing>();
  std::atomic<bool> stopping_ = false;
  std::packaged_task<void()> task_;
  std::future<void> work_ = task_.get_future();
};

/// The best goes to the first.
std::vector<std::filesystem::path> match_outputs(const MatchArguments& arguments) {
  const std::filesystem::path first = arguments.output;
  if (lowercase(first.extension().string()) != ".cellsmith")
    throw UsageError(
        fmt::format("-o: {} must end in .cellsmith, since a match is a document", in_quotes(arguments.output)));
  std::vector outputs{first};
  for (size_t place = 2; arguments.all && place <= Match::most_offered; ++place)
    outputs.push_back(first.parent_path() /
                      fmt::format("{}-{}{}", first.stem().string(), place, first.extension().string()));
  return outputs;
}

std::string likeness_of(const MatchedMaterial& material) {
  return fmt::format("{}, {:.0f}% alike", material.preset.empty() ? "your document" : material.preset,
                     100 * material.closeness);
}

/// Until it ends, runs out of time, or is interrupted.
std::shared_ptr<const Standing> watch(RunningMatch& running, double seconds) {
  for (ProgressBar bar; !running.ended() && !interrupted();) {
    const std::shared_ptr<const Standing> now = running.standing();
    if (running.seconds() >= seconds && !now->best.empty()) break;
    bar.show(std::min(running.seconds() / seconds, 1.0),
             now->activity + (now->best.empty() ? "" : "; best: " + likeness_of(now->best.front())));
  }
  running.stop();
  return running.standing();
}

void write_matches(const Standing& standing, const std::vector<std::filesystem::path>& outputs,
                   const Catalog& catalog) {
  if (standing.best.empty()) fail("interrupted before anything was found; nothing was written");
  PendingFiles files;
  std::string report;
  for (size_t place = 0; place < standing.best.size(); ++place) {
    const MatchedMaterial& material = standing.best[place];
    const bool kept = place < outputs.size();
    if (kept) files.add(outputs[place]).write(to_json_for(outputs[place], material.document, catalog));
    report += fmt::format("{}. {}: {}\n", place + 1, likeness_of(material),
                          kept ? outputs[place].string() : "not written; add --all to keep it");
  }
  files.commit();
  fmt::print("{}", report);
  flush_output();
  if (standing.verdict) print_warnings({*standing.verdict});
}

}  // namespace

void match(const MatchArguments& arguments) {
  const std::vector<std::filesystem::path> outputs = match_outputs(arguments);
  const ShaderLibrary library(shader_folder(arguments.shaders));
  MatchOptions options{.seconds = arguments.seconds - spare_seconds};
  if (!arguments.input.empty()) options.from = load_input(arguments, library.catalog());
  refuse_to_replace_inputs(outputs, {}, library, {arguments.photo});
  refuse_to_replace_inputs(outputs, options.from.value_or(Document()), library, origins_of(arguments));
  // A file that cannot be written should say so now, and not in a minute.
  for (const std::filesystem::path& output : outputs) PendingFile(output).close();

  catch_interrupts();
  RunningMatch running(library, arguments, options);
  std::future<void> watcher = std::async(std::launch::async, [&] {
    write_matches(*watch(running, options.seconds), outputs, library.catalog());
    // All is written. Waiting for a compile to end would only break the promise of --seconds.
    if (!running.ended()) std::_Exit(EXIT_SUCCESS);
  });
  running.work();
  watcher.get();
}

}  // namespace cellsmith::cli
