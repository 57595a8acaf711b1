#pragma once

#include "doctor/report.hpp"

namespace cellsmith::doctor {

/// What `cellsmith doctor --json` prints.
std::string json_of(const Report& report);

}  // namespace cellsmith::doctor
