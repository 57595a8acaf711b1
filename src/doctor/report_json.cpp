#include "doctor/report_json.hpp"

#include <fmt/format.h>

#include "document/json_tree.hpp"

namespace cellsmith::doctor {
namespace {

/// No measure here is worth more than four digits.
Json measured(double number) { return Json::parse(fmt::format("{:.3e}", number)); }

Json text_or_null(const std::string& text) { return text.empty() ? Json() : Json(text); }

Json tree_of(const SystemFacts& system) {
  return {{"name", system.name},
          {"processor", system.processor},
          {"threads", system.threads},
          {"variables", system.variables},
          {"changed_shaders", system.changed_shaders}};
}

Json tree_of(const gl::Gpu& gpu) {
  return {{"number", gpu.number ? Json(*gpu.number) : Json()},
          {"name", gpu.name},
          {"software", gpu.software},
          {"drives_screen", gpu.drives_screen},
          {"file", text_or_null(gpu.file)},
          {"error", text_or_null(gpu.fault)},
          {"in_use", false}};
}

Json tree_of(const DriverFacts& driver) {
  return {
      {"vendor", driver.vendor},        {"opengl", driver.opengl}, {"glsl", driver.glsl},
      {"software", driver.software},    {"robust", driver.robust}, {"program_binary_formats", driver.binary_formats},
      {"anisotropy", driver.anisotropy}};
}

Json tree_of(const Limit& limit) {
  return {{"name", limit.name}, {"ok", limit.sound()}, {"has", limit.has}, {"needs", limit.needs}};
}

Json tree_of(const Timing& timing) {
  if (!timing.error.empty()) return {{"name", timing.name}, {"ok", false}, {"error", timing.error}};
  return {{"name", timing.name},
          {"ok", true},
          {"compile_seconds", measured(timing.compile_seconds)},
          {"pixels_per_second", measured(timing.pixels_per_second)}};
}

Json tree_of(const PictureResult& picture) {
  if (!picture.error.empty()) return {{"name", picture.name}, {"ok", false}, {"error", picture.error}};
  return {{"name", picture.name},
          {"ok", picture.sound()},
          {"map", picture.difference.map},
          {"mean", measured(picture.difference.mean)},
          {"worst", measured(picture.difference.worst)},
          {"share_off", measured(picture.difference.share_off)},
          {"tolerance", {{"levels", picture.tolerance.levels}, {"share", picture.tolerance.share}}}};
}

template <class Item>
Json list_of(const std::vector<Item>& items) {
  Json list = Json::array();
  for (const Item& item : items) list.push_back(tree_of(item));
  return list;
}

}  // namespace

std::string json_of(const Report& report) {
  Json gpus = list_of(report.gpus);
  if (report.in_use) gpus[*report.in_use]["in_use"] = true;
  return format_json({{"version", report.system.client.version},
                      {"ok", report.faults().empty()},
                      {"faults", report.faults()},
                      {"error", text_or_null(report.error)},
                      {"seconds", measured(report.seconds)},
                      {"gpu", report.driver ? Json(report.driver->gpu) : Json()},
                      {"system", tree_of(report.system)},
                      {"gpus", gpus},
                      {"driver", report.driver ? tree_of(*report.driver) : Json()},
                      {"limits", list_of(report.limits)},
                      {"speed", list_of(report.timings)},
                      {"pictures", list_of(report.pictures)}});
}

}  // namespace cellsmith::doctor
