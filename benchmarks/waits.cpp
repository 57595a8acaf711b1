// The real editor at 1600 x 900, each time in a new process with empty shader caches: how long a picture is waited
// for, how long the window ignores input, and whether its memory levels off. Needs a display.

#include <GLFW/glfw3.h>
#include <fmt/ranges.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <fstream>

#include "base/clock.hpp"
#include "base/files.hpp"
#include "cellsmith/document/json.hpp"
#include "cellsmith/document/presets.hpp"
#include "document/edits.hpp"
#include "editor/editor.hpp"
#include "gl/program.hpp"
#include "verdict.hpp"

namespace cellsmith::editor {
namespace {

namespace fs = std::filesystem;

constexpr double longest_wait = 1;

/// Memory has levelled off if the second half of the repeats adds no more than this share.
constexpr double most_late_growth = 0.05;

double resident_mebibytes() {
  double pages = 0;
  std::ifstream("/proc/self/statm") >> pages >> pages;
  return pages * static_cast<double>(sysconf(_SC_PAGESIZE)) / (1 << 20);
}

/// Runs `measure` in a process that has compiled nothing and finds nothing compiled, with a folder of its own.
bool in_cold_process(const std::function<bool(const fs::path&)>& measure) {
  const fs::path folder = fs::temp_directory_path() / unique_name();
  fs::create_directories(folder);
  const pid_t child = fork();
  if (child == 0) {
    for (const char* variable : {"MESA_SHADER_CACHE_DIR", "__GL_SHADER_DISK_CACHE_PATH", "XDG_DATA_HOME"})
      setenv(variable, folder.c_str(), 1);
    setvbuf(stdout, nullptr, _IOLBF, 0);
    try {
      _exit(measure(folder) ? 0 : 1);
    } catch (const std::exception& error) {
      fmt::print(stderr, "{}\n", error.what());
      _exit(2);
    }
  }
  int status = 0;
  waitpid(child, &status, 0);
  fs::remove_all(folder);
  return status == 0;
}

/// Turns the editor's loop. The longest turn that drew is how long the window ignored the user.
struct Loop {
  Editor& editor;
  double longest = 0;

  void time(const std::function<void()>& act) {
    const double start = now();
    act();
    longest = std::max(longest, now() - start);
  }

  void until(const std::function<bool()>& done) {
    time([&] { editor.frame(); });
    while (!done()) {
      // So that no turn waits, which it would only do while there is no input.
      glfwPostEmptyEvent();
      bool drew = false;
      time([&] { drew = editor.turn(); });
      if (!drew) usleep(5000);
    }
  }

  void settle() {
    until([&] { return !editor.busy(); });
  }
};

bool shows_draft(App& app) {
  const Preview& preview = app.rendering.preview();
  return preview.scene().document == app.view.scene(app.open, app.rendering.catalog()).document && !preview.drafting();
}

bool shows_stand_in(Editor& editor) { return editor.ui().landmarks.contains("viewport/stand-in"); }

/// The preset with another seed, as a user's file. No picture of that is shipped.
std::string own_copy(const std::string& preset, const fs::path& folder) {
  const ShaderLibrary library;
  Document document = load_preset(preset, library.catalog());
  ++document.seed;
  save_document(document, folder / "own.cellsmith", library.catalog());
  return (folder / "own.cellsmith").string();
}

/// Only as far as the first picture, which is quick enough to try every preset.
bool measure_launch(const std::string& preset, bool own, const fs::path& folder) {
  const std::string input = own ? own_copy(preset, folder) : "preset:" + preset;
  const double start = now();
  Editor editor(input, {}, folder);
  const double opened = now() - start;
  Loop{editor}.until([&] { return shows_stand_in(editor) || shows_draft(editor.app()); });
  const double wait = now() - start;
  fmt::print("{:<7}{:<21}{:<12} window {:3.0f} ms   first picture {:4.0f} ms\n", verdict(wait <= longest_wait), preset,
             own ? "another seed" : "as shipped", 1000 * opened, 1000 * wait);
  // The editor's end would wait for the programs in hand.
  _exit(wait <= longest_wait ? 0 : 1);
}

/// Prints the wait for the first picture that is true to the document, and for the draft of all of it.
bool measure_wait(Editor& editor, const std::string& preset, std::string_view what, double start) {
  App& app = editor.app();
  Loop loop{editor};
  std::optional<double> first;
  loop.until([&] {
    if (!first && shows_stand_in(editor)) first = now() - start;
    return shows_draft(app);
  });
  const double draft = now() - start;
  loop.settle();
  const bool met = first.value_or(draft) <= longest_wait;
  fmt::print(
      "{:<7}{:<21}{:<11} first picture {:4.0f} ms   draft {:4.0f} ms   at rest {:5.0f} ms   longest frame {:3.0f} ms\n",
      verdict(met), preset, what, 1000 * first.value_or(draft), 1000 * draft, 1000 * (now() - start),
      1000 * loop.longest);
  return met;
}

/// A launch, and then an edit of the stack's program and one of a noise's.
bool measure_pictures(const std::string& preset, const fs::path& folder) {
  const double start = now();
  Editor editor("preset:" + preset, {}, folder);
  bool met = measure_wait(editor, preset, "launch", start);
  OpenDocument& open = editor.app().open;
  open.select(0);
  Loop{editor}.settle();
  open.document.layers.front().tone.push_back({"smoothstep"});
  met &= measure_wait(editor, preset, "tone step", now());
  std::optional<Warp>& warp = open.document.layers.front().warp;
  warp = warp ? std::nullopt : std::optional(Warp{.amount = 0.1});
  return measure_wait(editor, preset, "warp", now()) && met;
}

void export_to(App& app, const fs::path& folder, int side) {
  ExportSetup setup = starting_setup(app.open, {});
  setup.folder = (folder / "out").string();
  setup.width = setup.height = side;
  remember_export(setup, app.open, app.preferences);
  app.commands.run(CommandId::export_again);
}

/// What else has programs of its own.
bool measure_acts(const std::string& preset, const fs::path& folder) {
  Editor editor("preset:" + preset, {}, folder);
  App& app = editor.app();
  Loop{editor}.settle();
  const auto command = [&](CommandId id) { return [&app, id] { app.commands.run(id); }; };
  const std::vector<std::pair<const char*, std::function<void()>>> acts{
      {"Variations", command(CommandId::variations)},
      {"Export's dialog", command(CommandId::export_files)},
      {"export at 1024", [&] { export_to(app, folder, 1024); }},
      {"Copy as GLSL", command(CommandId::copy_as_glsl330)},
      {"Copy as a page", command(CommandId::copy_as_web_page)},
      {"Copy as HLSL", command(CommandId::copy_as_hlsl)},
      {"Save to library", command(CommandId::save_to_library)},
      {"flags on colours", command(CommandId::flag_colors)},
      {"zooming in", [&] { app.view.lit_view.zoom = 4; }},
      {"the 2D view", command(CommandId::toggle_lit)},
      {"the points", [&] { app.open.select(0), app.view.map_view.points = true; }},
      {"another layer", [&] { app.open.select(app.open.document.layers.size() / 2); }},
      {"its mask", command(CommandId::tint_mask)}};
  bool all_met = true;
  for (const auto& [name, act] : acts) {
    const double start = now();
    const int before = gl::shaders_compiled_here();
    Loop loop{editor};
    loop.time(act);
    loop.settle();
    const int compiled = gl::shaders_compiled_here() - before;
    fmt::print("{:<7}{:<21}{:<17} done in {:4.0f} ms   longest frame {:4.0f} ms   {} compiled by the window\n",
               verdict(compiled == 0), preset, name, 1000 * (now() - start), 1000 * loop.longest, compiled);
    all_met &= compiled == 0;
    app.dialogs.cancel_all();
    loop.settle();
  }
  return all_met;
}

struct Repeat {
  const char* name;
  int times;
  void (*act)(App& app, int turn, const fs::path& folder);
};

/// Each turn has a stack that no earlier one had, in a picture that is quick to draw.
void change_structure(App& app, int turn, const fs::path& /*folder*/) {
  const std::vector<Operator>& tones = app.rendering.catalog().tones;
  Tone& tone = app.open.document.layers.front().tone;
  app.open.document.size = {128, 128};
  tone.clear();
  for (size_t digits = turn; tone.size() < 3; digits /= tones.size())
    tone.push_back({tones[digits % tones.size()].name});
}

void open_next_preset(App& app, int turn, const fs::path& /*folder*/) {
  constexpr std::array names{"noise-f1", "marble", "lava", "volume-fog", "brick", "sphere-moon"};
  app.documents.adopt(OpenDocument::load(std::string("preset:") + names[turn % names.size()], app.rendering.catalog()));
}

/// Each third turn takes the last edit back.
void edit_and_undo(App& app, int turn, const fs::path& /*folder*/) {
  if (turn % 3 == 2) return app.commands.run(CommandId::undo);
  app.open.document.seed = turn + 1;
}

constexpr std::array<Repeat, 5> repeats{
    {{"variations", 56, [](App& app, int, const fs::path&) { app.commands.run(CommandId::variations); }},
     {"exports", 108, [](App& app, int, const fs::path& folder) { export_to(app, folder, 512); }},
     {"edits", 108, edit_and_undo},
     {"structures", 400, change_structure},
     {"presets", 48, open_next_preset}}};

bool measure_memory(const Repeat& repeat, const fs::path& folder) {
  Editor editor("preset:noise-f1", {}, folder);
  Loop loop{editor};
  loop.settle();
  std::vector<double> quarters{resident_mebibytes()};
  for (int turn = 0; turn < repeat.times; ++turn) {
    repeat.act(editor.app(), turn, folder);
    loop.settle();
    editor.app().dialogs.cancel_all();
    loop.settle();
    if ((turn + 1) % (repeat.times / 4) == 0) quarters.push_back(resident_mebibytes());
  }
  const bool met = quarters[4] <= (1 + most_late_growth) * quarters[2];
  fmt::print("{:<7}{} {}: {:.0f} MiB at first, and after each quarter {:.0f}\n", verdict(met), repeat.times,
             repeat.name, quarters[0], fmt::join(std::span(quarters).subspan(1), ", "));
  return met;
}

bool measure(std::vector<std::string> words) {
  const bool all_parts = words.empty() || !words.front().starts_with("--");
  const std::string part = all_parts ? "" : words.front();
  if (!all_parts) words.erase(words.begin());
  const auto wanted = [&](const char* name) { return all_parts || part == name; };
  bool all_met = true;
  for (const std::string& preset : words.empty() ? preset_names() : words) {
    for (const bool own : {false, true}) {
      if (wanted("--launches")) all_met &= in_cold_process(std::bind_front(measure_launch, preset, own));
    }
    if (wanted("--pictures")) all_met &= in_cold_process(std::bind_front(measure_pictures, preset));
  }
  for (const std::string& preset : words.empty() ? std::vector<std::string>{"cobblestones"} : words) {
    if (wanted("--acts")) all_met &= in_cold_process(std::bind_front(measure_acts, preset));
  }
  for (const Repeat& repeat : repeats) {
    if (words.empty() ? wanted("--memory") : std::ranges::count(words, repeat.name) > 0)
      all_met &= in_cold_process(std::bind_front(measure_memory, repeat));
  }
  return all_met;
}

}  // namespace
}  // namespace cellsmith::editor

int main(int argc, char** argv) { return cellsmith::editor::measure({argv + 1, argv + argc}) ? 0 : 1; }
