#include "editor/view/doctor_run.hpp"

#include "doctor/examination.hpp"
#include "gl/reset.hpp"

namespace cellsmith::editor {

DoctorRun::DoctorRun(Workers& workers) : worker_(workers, Urgency::leisurely) {
  const auto examine = [this](WorkerLink& link) {
    doctor::Examination examination({.version = CELLSMITH_VERSION, .editor = true}, link.library());
    const auto publish = [&] {
      link.send([this, latest = std::make_shared<const doctor::Report>(examination.report())] { report_ = latest; });
      return !link.stopping();
    };
    try {
      publish();
      examination.list_gpus();
      link.enter_context();
      examination.run(std::nullopt, publish);
      gl::check_context();
    } catch (const std::exception& error) {
      examination.give_up(error.what());
      publish();
    }
  };
  worker_.start(examine, [](const WorkEnd&) {});
}

}  // namespace cellsmith::editor
