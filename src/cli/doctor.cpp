#include <fmt/format.h>

#include <cstdio>

#include "base/fail.hpp"
#include "cellsmith/gl/headless_context.hpp"
#include "cli/arguments.hpp"
#include "cli/progress.hpp"
#include "doctor/examination.hpp"
#include "doctor/report_json.hpp"
#include "doctor/report_text.hpp"
#include "gl/reset.hpp"

namespace cellsmith::cli {
namespace {

/// Each may freeze the desktop for seconds.
constexpr int most_resets = 3;

/// Until the report is over, with a new context after each reset. Calls `show` whenever the report has grown.
void examine(doctor::Examination& examination, const std::string& gpu, const std::function<void()>& show) {
  try {
    show();
    examination.list_gpus();
    for (int resets = 0; !examination.report().over; ++resets) {
      if (resets == most_resets) fail("the graphics driver was reset {} times, so the rest is left untried", resets);
      const HeadlessContext context(gpu);
      examination.run(context.gpu_number(), [&] {
        show();
        return true;
      });
      if (gl::context_lost()) gl::wait_for_reset();
    }
  } catch (const Error& error) {
    examination.give_up(error.what());
    show();
  }
}

}  // namespace

void examine_graphics(const DoctorArguments& arguments) {
  doctor::Examination examination({CELLSMITH_VERSION}, ShaderLibrary(shader_folder(arguments.shaders)));
  const doctor::Report& report = examination.report();
  if (arguments.json) {
    {
      ProgressBar bar;
      examine(examination, arguments.gpu, [&] { bar.show(report.progress); });
    }
    fmt::print("{}", doctor::json_of(report));
  } else {
    size_t printed = 0;
    examine(examination, arguments.gpu, [&] {
      const std::vector<doctor::ReportLine> lines = doctor::lines_of(report);
      fmt::print("{}", doctor::text_of(std::span(lines).subspan(printed)));
      printed = lines.size();
      // What has been found must be out before the next check can crash the driver.
      std::fflush(stdout);
    });
  }
  flush_output();
  if (!report.faults().empty()) fail("doctor found {}", report.verdict());
}

}  // namespace cellsmith::cli
