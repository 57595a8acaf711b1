#pragma once

#include "doctor/report.hpp"
#include "editor/view/worker.hpp"

namespace cellsmith::editor {

/// The checks of `cellsmith doctor` on the window's GPU, on another thread. Destroying it stops them.
class DoctorRun {
 public:
  explicit DoctorRun(Workers& workers);

  /// Null at first, and another after each check.
  const std::shared_ptr<const doctor::Report>& report() const { return report_; }

 private:
  std::shared_ptr<const doctor::Report> report_;
  Worker worker_;
};

}  // namespace cellsmith::editor
