// The real editor at 1600 x 900. For each preset, a slider is dragged: its frames against one that only paints the
// window, its drafts, and the time to the finished picture. Where CELLSMITH_RELEASE_1 names a built tree of that
// release, both also drag its presets. Last come the wait for an edited shader, and the processor time at rest.
// Needs a display.
#include "editor/editor.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <ctime>

#include "base/clock.hpp"
#include "base/files.hpp"
#include "cellsmith/document/presets.hpp"
#include "document/edits.hpp"
#include "editor_release_1.hpp"
#include "gl/driver.hpp"
#include "verdict.hpp"

namespace cellsmith::editor {
namespace {

using Kind = ui::EventQueue::Event::Kind;

constexpr double most_drag_ratio = 2;
constexpr double most_idle_share = 0.01;
constexpr double longest_reload = 0.5;
constexpr double least_side_ratio = 2;
constexpr double most_finish_ratio = 0.5;
/// Two runs of one release differ by this much.
constexpr double same_frame_ratio = 1.05;
constexpr int dragged_frames = 120;

struct Slider {
  const char* name;
  Page page;
  const char* landmark;
  bool of_last_layer = false;
};

/// The worst case, in which every layer changes on every frame, and two usual ones. Release 1 drags the first two.
constexpr std::array<Slider, 3> sliders{{{"all layers", Page::material, "inspector/document/seed"},
                                         {"first layer", Page::noise, "inspector/seed"},
                                         {"last layer", Page::noise, "inspector/seed", true}}};

double percentile(std::vector<double> times, double share) {
  std::ranges::sort(times);
  return times[static_cast<size_t>(share * static_cast<double>(times.size() - 1))];
}

void settle(Editor& editor) {
  do {
    editor.frame();
  } while (editor.busy() || editor.ui().events.pending());
}

double timed_frame(Editor& editor) {
  const double start = now();
  editor.frame();
  glFinish();
  return now() - start;
}

void time_idle_frames(Editor& editor, std::vector<double>& times) {
  settle(editor);
  for (int i = 0; i < 20; ++i) times.push_back(timed_frame(editor));
}

std::vector<double> time_drag(Editor& editor, const Slider& slider) {
  const glm::vec4 box = editor.ui().landmarks.at(slider.landmark);
  glm::vec2 pointer(box.x + 4, (box.y + box.w) / 2);
  ui::EventQueue& input = editor.ui().events;
  input.push({Kind::move, pointer});
  input.push({.kind = Kind::button, .down = true});
  settle(editor);
  std::vector<double> times;
  for (int i = 0; i < dragged_frames; ++i) {
    pointer.x += 8;
    input.push({Kind::move, pointer});
    times.push_back(timed_frame(editor));
  }
  input.push({.kind = Kind::button, .down = false});
  return times;
}

/// Selects the lowest or the highest layer that has the slider. False if none has.
bool show_slider(Editor& editor, const Slider& slider) {
  OpenDocument& open = editor.app().open;
  const size_t count = open.document.layers.size();
  for (size_t i = 0; i < count; ++i) {
    open.select(slider.of_last_layer ? count - 1 - i : i);
    editor.app().inspector.page = slider.page;
    for (int frame = 0; frame < 2; ++frame) editor.frame();
    const bool has_noise = !open.selected_layer()->group || slider.page == Page::material;
    if (has_noise && editor.ui().landmarks.contains(slider.landmark)) return true;
  }
  return false;
}

/// On the lit sphere, as release 1 shows every preset.
std::optional<DragFigures> measure_drag(Editor& editor, const std::string& input, const Slider& slider) {
  App& app = editor.app();
  app.documents.adopt(OpenDocument::load(input, app.rendering.catalog()));
  app.view.map.reset();
  app.view.lit_view = {};
  if (!show_slider(editor, slider)) return std::nullopt;
  const Preview& preview = app.rendering.preview();
  // Idle frames are timed on both sides of the drag, in case the machine's speed drifts.
  std::vector<double> idle;
  time_idle_frames(editor, idle);
  const int pictures = preview.pictures();
  const std::vector<double> dragging = time_drag(editor, slider);
  const int drafts = std::max(preview.pictures() - pictures, 1);
  const int side = preview.material()->resolution().x;
  time_idle_frames(editor, idle);
  return DragFigures{1000 * percentile(idle, 0.5),      1000 * percentile(dragging, 0.5),
                     1000 * percentile(dragging, 0.95), side,
                     1000 * preview.render_time(),      1.0 * dragged_frames / drafts};
}

void print_drag(std::string_view label, const std::string& preset, const Slider& slider, const DragFigures& drag) {
  fmt::print(
      "{:<7}{:<20}{:<12} idle {:4.1f} ms   drag p50 {:4.1f} p95 {:4.1f} ms   full {:4.0f} ms   draft {:4} px{}\n",
      label, preset, slider.name, drag.idle, drag.median, drag.p95, drag.finish, drag.side,
      drag.frames_per_draft > 0 ? fmt::format(" every {:.1f} frames", drag.frames_per_draft) : "");
  std::fflush(stdout);
}

bool measure_preset(Editor& editor, const std::string& preset) {
  const bool is_file = preset.ends_with(".cellsmith");
  bool all_met = true;
  for (const Slider& slider : sliders) {
    const std::optional<DragFigures> drag = measure_drag(editor, is_file ? preset : "preset:" + preset, slider);
    if (!drag) continue;
    const bool met = drag->p95 <= most_drag_ratio * drag->idle;
    print_drag(verdict(met), std::filesystem::path(preset).stem().string(), slider, *drag);
    all_met &= met;
  }
  return all_met;
}

/// Pairs of a drag in release 1 and the same one today.
using Comparisons = std::vector<std::pair<DragFigures, DragFigures>>;

/// Prints the geometric mean of one figure's ratios, which must lie in `target`.
template <class Figure>
bool judge(const Comparisons& drags, std::string_view what, Figure DragFigures::*figure, Interval target) {
  std::vector<double> ratios;
  double logarithms = 0;
  for (const auto& [then, today] : drags)
    logarithms += std::log(ratios.emplace_back(1.0 * today.*figure / then.*figure));
  const double mean = std::exp(logarithms / static_cast<double>(ratios.size()));
  const bool met = mean >= target.low && mean <= target.high;
  fmt::print("{:<7}{}: {:.2f} times release 1's, from {:.2f} to {:.2f}\n", verdict(met), what, mean,
             percentile(ratios, 0), percentile(ratios, 1));
  return met;
}

bool compare_with_release_1(Editor& editor, const std::filesystem::path& root, std::vector<std::string> presets,
                            const std::filesystem::path& scratch) {
  const auto file_of = [&](const std::string& preset) { return root / "assets/presets" / (preset + ".cellsmith"); };
  std::erase_if(presets, [&](const std::string& preset) { return !std::filesystem::exists(file_of(preset)); });
  if (presets.empty()) return true;
  std::array<Comparisons, 2> drags;
  Release1Benchmark release_1(presets, scratch);
  for (const std::string& preset : presets) {
    const std::array<DragFigures, 2> then = release_1.next_preset();
    for (size_t i = 0; i < then.size(); ++i) {
      const DragFigures today = measure_drag(editor, file_of(preset).string(), sliders[i]).value();
      print_drag("then", preset, sliders[i], then[i]);
      print_drag("today", preset, sliders[i], today);
      drags[i].emplace_back(then[i], today);
    }
  }
  bool all_met = true;
  for (size_t i = 0; i < drags.size(); ++i) {
    fmt::print("{}\n", sliders[i].name);
    all_met &= judge(drags[i], "the draft's side", &DragFigures::side, {least_side_ratio, HUGE_VAL});
    all_met &= judge(drags[i], "the median frame", &DragFigures::median, {0, same_frame_ratio});
    all_met &= judge(drags[i], "the 95th-percentile frame", &DragFigures::p95, {0, same_frame_ratio});
    all_met &= judge(drags[i], "the finished picture's time", &DragFigures::finish, {0, most_finish_ratio});
  }
  std::fflush(stdout);
  return all_met;
}

bool measure_rest(Editor& editor) {
  constexpr double seconds = 5;
  for (const double end = now() + 2; now() < end;) editor.turn();
  const std::clock_t start = std::clock();
  for (const double end = now() + seconds; now() < end;) editor.turn();
  const double share = static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC / seconds;
  fmt::print("{:<7}at rest: {:.2f}% of a core\n", verdict(share < most_idle_share), 100 * share);
  return share < most_idle_share;
}

/// From saving a copy of the cellular source at `file` until the window shows it, in a document of that source.
bool measure_reload(Editor& editor, std::string_view what, const std::filesystem::path& file,
                    const std::string& source) {
  Rendering& rendering = editor.app().rendering;
  const std::string text = *ShaderLibrary().find("sources/cellular.glsl");
  write_file(file, text);
  editor.app().documents.adopt(OpenDocument(document_of(rendering.catalog().source(source))));
  editor.app().view.map = Map::color;
  const size_t place = text.rfind("return Noise(") + std::string_view("return Noise(").size();
  std::vector<double> times;
  for (int i = 0; i < 9; ++i) {
    settle(editor);
    // A change that no cache of compiled shaders has seen.
    write_file(file, std::string(text).insert(place, fmt::format("{:.7f} * ", 1 + std::fmod(now(), 1))));
    const int revision = rendering.pipeline().revision();
    const double start = now();
    while (rendering.preview().scene().shader_revision == revision || rendering.preview().drafting()) editor.turn();
    times.push_back(now() - start);
  }
  const bool met = percentile(times, 1) <= longest_reload && rendering.faults().empty();
  fmt::print("{:<7}{} edit to picture: median {:.0f} ms, longest {:.0f} ms\n", verdict(met), what,
             1000 * percentile(times, 0.5), 1000 * percentile(times, 1));
  return met;
}

bool measure(std::vector<std::string> presets, const std::filesystem::path& configuration) {
  const std::filesystem::path shaders = configuration / "shaders";
  std::filesystem::create_directories(configuration);
  std::filesystem::copy(BENCHMARK_FOLDER "/../shaders", shaders, std::filesystem::copy_options::recursive);
  Editor editor("", shaders, configuration);
  fmt::print("{}\n", gl::gpu_name());
  const bool drags = std::erase(presets, "--no-drags") == 0;
  const bool only_drags = !presets.empty();
  if (drags && !only_drags) presets = preset_names();
  bool all_met = true;
  if (const char* root = std::getenv("CELLSMITH_RELEASE_1")) {
    all_met = compare_with_release_1(editor, root, presets, configuration);
    if (only_drags) return all_met;
  }
  for (const std::string& preset : presets) all_met &= measure_preset(editor, preset);
  if (only_drags) return all_met;
  all_met &= measure_reload(editor, "built-in shader", shaders / "sources/cellular.glsl", "cellular");
  const std::filesystem::path own = configuration / "own.glsl";
  all_met &= measure_reload(editor, "user's shader", own, own.string());
  return measure_rest(editor) && all_met;
}

}  // namespace
}  // namespace cellsmith::editor

/// The arguments name presets or files, whose drags alone are measured, or with release 1 compared. With none,
/// everything is, and with --no-drags all the rest.
int main(int argc, char** argv) try {
  const std::filesystem::path configuration = std::filesystem::temp_directory_path() / cellsmith::unique_name();
  const bool all_met = cellsmith::editor::measure({argv + 1, argv + argc}, configuration);
  std::filesystem::remove_all(configuration);
  return all_met ? 0 : 1;
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 2;
}
