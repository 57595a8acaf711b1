#pragma once

#include <span>

#include "doctor/report.hpp"

namespace cellsmith::doctor {

/// No line has more characters.
inline constexpr size_t report_columns = 92;

struct ReportLine {
  enum class Tone { plain, heading, fault };

  std::string text;
  Tone tone = Tone::plain;
};

/// As a report is filled in, lines are only added at the end. So they can be printed as they come, and a driver that
/// crashes leaves all that went before.
std::vector<ReportLine> lines_of(const Report& report);

std::string text_of(std::span<const ReportLine> lines);

}  // namespace cellsmith::doctor
