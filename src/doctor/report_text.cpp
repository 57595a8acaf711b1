#include "doctor/report_text.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <cctype>

#include "base/words.hpp"
#include "glsl/text/lines.hpp"

namespace cellsmith::doctor {
namespace {

using Tone = ReportLine::Tone;

/// A driver's log can run to pages, and may be the same for every picture.
constexpr size_t most_lines_of_an_error = 8;

/// How much of a text that is too long goes on a line: whole words if it can be, and always whole characters.
size_t part_that_fits(std::string_view text, size_t room) {
  if (const size_t space = text.rfind(' ', room); space != std::string_view::npos && space > 0) return space;
  return std::max<size_t>(shortened_to(text, room).size(), 1);
}

class ReportPage {
 public:
  /// Lines after the first are indented as far as `lead` is long.
  void add(std::string lead, std::string_view text = {}, Tone tone = Tone::plain) {
    const size_t room = report_columns - lead.size();
    do {
      const size_t length = text.size() <= room ? text.size() : part_that_fits(text, room);
      std::string line = lead + std::string(text.substr(0, length));
      std::ranges::replace_if(
          line, [](unsigned char letter) { return letter < ' '; }, ' ');
      line.erase(line.find_last_not_of(' ') + 1);
      lines.push_back({std::move(line), tone});
      text = trim(text.substr(length));
      lead.assign(lead.size(), ' ');
    } while (!text.empty());
  }

  void heading(std::string text) {
    lines.emplace_back();
    lines.push_back({std::move(text), Tone::heading});
  }

  void fact(std::string_view name, std::string_view value) { add(fmt::format("  {:<18}", name), value); }

  /// A row of a table, with its verdict in the last columns.
  void judged(std::string_view row, bool sound) {
    add("", fmt::format("{:<{}}{}", row, report_columns - 5, sound ? "ok" : "FAULT"),
        sound ? Tone::plain : Tone::fault);
  }

  void error(std::string_view text, size_t indent) {
    const auto parts = split_lines(text);
    for (size_t i = 0; i < std::min(parts.size(), most_lines_of_an_error); ++i)
      add(std::string(indent, ' '), parts[i], Tone::fault);
    if (parts.size() > most_lines_of_an_error) add(std::string(indent, ' '), "... and more, in --json", Tone::fault);
  }

  std::vector<ReportLine> lines;
};

void write_system(ReportPage& page, const SystemFacts& system) {
  page.add("",
           fmt::format("Cellsmith {}: the graphics of {}", system.client.version,
                       system.client.editor ? "the editor" : "the command line"),
           Tone::heading);
  page.heading("System");
  page.fact("name", system.name);
  page.fact("processor", fmt::format("{}{}{} {}", system.processor, system.processor.empty() ? "" : ", ",
                                     system.threads, system.threads == 1 ? "thread" : "threads"));
  if (!system.variables.empty()) page.fact("variables", fmt::format("{}", fmt::join(system.variables, " ")));
  if (!system.changed_shaders.empty())
    page.fact("changed shaders", fmt::format("{}", fmt::join(system.changed_shaders, ", ")));
}

std::string words_for(const gl::Gpu& gpu) {
  std::string words = gpu.name.empty() ? "unnamed" : gpu.name;
  if (gpu.software) words += ", in software";
  if (!gpu.file.empty()) words += ", at " + gpu.file;
  if (gpu.drives_screen) words += ", drives the screen";
  if (!gpu.fault.empty()) words += ", unusable: " + gpu.fault;
  return words;
}

void write_gpus(ReportPage& page, const Report& report) {
  page.heading("GPUs");
  if (report.gpus.empty()) page.add("  none listed");
  for (size_t i = 0; i < report.gpus.size(); ++i) {
    const gl::Gpu& gpu = report.gpus[i];
    page.fact(
        fmt::format("{:<3}{}", gpu.number ? std::to_string(*gpu.number) : "-", report.in_use == i ? "in use" : ""),
        words_for(gpu));
  }
}

void write_driver(ReportPage& page, const DriverFacts& driver) {
  page.heading("Driver");
  page.fact("vendor", driver.vendor);
  page.fact("OpenGL", driver.opengl);
  page.fact("GLSL", driver.glsl);
  page.fact("robustness", driver.robust ? "yes: Cellsmith is told when the GPU is reset"
                                        : "no: Cellsmith cannot tell when the GPU is reset");
  page.fact("program binaries", driver.binary_formats == 0 ? "no"
                                                           : fmt::format("yes, in {} format{}", driver.binary_formats,
                                                                         driver.binary_formats == 1 ? "" : "s"));
  page.fact("anisotropy", driver.anisotropy == 0 ? "no" : fmt::format("yes, up to {} to 1", driver.anisotropy));
}

void write_limits(ReportPage& page, std::span<const Limit> limits) {
  page.heading(fmt::format("{:<30}{:>12}{:>12}", "Limits", "has", "needs"));
  for (const Limit& limit : limits) {
    page.add(
        "",
        fmt::format("  {:<28}{:>12}{:>12}   {}", limit.name, limit.has, limit.needs, limit.sound() ? "ok" : "FAULT"),
        limit.sound() ? Tone::plain : Tone::fault);
  }
}

void write_timings(ReportPage& page, std::span<const Timing> timings) {
  constexpr double pixels_of_a_picture = 1024 * 1024;
  page.heading(fmt::format("{:<30}{:>12}{:>12}{:>16}", "Speed", "compiling", "Mpixel/s", "1024 x 1024"));
  for (const Timing& timing : timings) {
    if (timing.error.empty()) {
      page.add("", fmt::format("  {:<28}{:>9.0f} ms{:>12.2f}{:>13.2f} ms", timing.name, 1000 * timing.compile_seconds,
                               timing.pixels_per_second / 1e6, 1000 * pixels_of_a_picture / timing.pixels_per_second));
    } else {
      page.judged("  " + timing.name, false);
      page.error(timing.error, 6);
    }
  }
}

void write_pictures(ReportPage& page, std::span<const PictureResult> pictures) {
  page.heading(fmt::format("{:<48}{:>7}{:>8}{:>7}  {}", "Pictures, with errors in levels of 255", "mean", "worst",
                           "off", "may be off"));
  for (const PictureResult& picture : pictures) {
    const Difference& difference = picture.difference;
    std::string row = fmt::format("  {:<18}{:<28}", picture.name, picture.tests);
    if (picture.error.empty()) {
      row += fmt::format("{:>7.2f}{:>8.2f}{:>6.1f}%  {:.1f}% by {}", difference.mean, difference.worst,
                         100 * difference.share_off, 100 * picture.tolerance.share, picture.tolerance.levels);
    }
    page.judged(row, picture.sound());
    if (!picture.error.empty()) {
      page.error(picture.error, 6);
    } else if (!picture.sound()) {
      page.error(fmt::format("{:.1f}% of the values of its {} picture are off by more than {}",
                             100 * difference.share_off, difference.map, picture.tolerance.levels),
                 6);
    }
  }
}

void write_ending(ReportPage& page, const Report& report) {
  if (!report.error.empty()) {
    std::string why = report.error;
    why.front() = static_cast<char>(std::toupper(static_cast<unsigned char>(why.front())));
    page.heading(report.driver ? "Stopped" : "No context");
    page.error(why, 2);
  }
  page.add("");
  page.add("", report.verdict() + ".", report.faults().empty() ? Tone::heading : Tone::fault);
  if (!report.driver) return;
  page.add("", fmt::format("It took {:.1f} s on {}{}.", report.seconds, report.driver->gpu,
                           report.driver->software ? ", which is the processor and not a GPU" : ""));
}

}  // namespace

std::vector<ReportLine> lines_of(const Report& report) {
  ReportPage page;
  write_system(page, report.system);
  if (report.driver || report.over) write_gpus(page, report);
  if (report.driver) write_driver(page, *report.driver);
  if (!report.limits.empty()) write_limits(page, report.limits);
  if (!report.timings.empty()) write_timings(page, report.timings);
  if (!report.pictures.empty()) write_pictures(page, report.pictures);
  if (report.over) write_ending(page, report);
  return std::move(page.lines);
}

std::string text_of(std::span<const ReportLine> lines) {
  std::string text;
  for (const ReportLine& line : lines) text += line.text + "\n";
  return text;
}

}  // namespace cellsmith::doctor
