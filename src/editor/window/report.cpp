#include "editor/window/report.hpp"

#include <fmt/format.h>

#include <cstdlib>
#include <fstream>
#include <string>

#include "base/disk.hpp"

namespace cellsmith::editor {
namespace {

const char* report_file() {
  static const char* const file = std::getenv("CELLSMITH_REPORT");
  return file;
}

}  // namespace

bool Report::wanted() { return report_file() != nullptr; }

void Report::write(const ui::Context& ui) const {
  std::string text =
      fmt::format("frames\t{}\ncompilations\t{}\ncompiled by the window\t{}\nresting\t{:d}\nreleases\t{}\nfocus\t{}\n",
                  frames, compilations, compiled_by_window, resting, ui.events.releases(), ui.focus.path());
  const ImVec2 pixels = ImGui::GetIO().DisplaySize;
  text += fmt::format("window\t0 0 {} {}\n", pixels.x, pixels.y);
  for (const auto& [name, box] : ui.landmarks)
    text += fmt::format("{}\t{} {} {} {}\n", name, box.x, box.y, box.z, box.w);
  const std::string draft = std::string(report_file()) + ".new";
  std::ofstream(draft, std::ios::binary) << text;
  move_file(draft, report_file());
}

}  // namespace cellsmith::editor
