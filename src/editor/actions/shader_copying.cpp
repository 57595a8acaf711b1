#include "editor/actions/shader_copying.hpp"

#include <GLFW/glfw3.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "cellsmith/base/error.hpp"
#include "editor/model/labels.hpp"
#include "editor/model/paused_shaders.hpp"
#include "export/shader_limits.hpp"
#include "glsl/standalone/host.hpp"

namespace cellsmith::editor {

void ShaderCopying::copy_as(ShaderDialect dialect) {
  refuse_while_paused(open_, "nothing can be copied");
  const ShaderOptions options{.dialect = dialect,
                              .map = view_.map.value_or(view_.usual_map()),
                              .controls = code_.copies_controls,
                              .prefix = dialect == ShaderDialect::html ? "" : code_.copy_prefix};
  worker_.reset();
  try {
    check_shader_limits(open_.document, catalog_, options);
  } catch (const Error& error) {
    return tell_of_failure(error.what());
  }
  const std::string what =
      fmt::format("the {} as {}{}", is_for_engine(dialect) ? "material" : name_of(options.map) + " map",
                  title_of(dialect), options.prefix.empty() ? "" : ", with the prefix " + options.prefix);
  const auto take = [this, what](GeneratedShader shader) {
    glfwSetClipboardString(nullptr, shader.text.c_str());
    notice_.show("Copied " + what + ".");
    std::ranges::transform(shader.warnings, shader.warnings.begin(),
                           [](const auto& text) { return as_sentence(text); });
    if (!shader.warnings.empty())
      dialogs_.tell("Copied, with a difference", fmt::format("{}", fmt::join(shader.warnings, "\n\n")));
  };
  const auto write = [document = open_.document, options, take](WorkerLink& link) {
    link.send([take, shader = generate_shader(link.renderer(), document, options)] { take(shader); });
  };
  notice_.show("Copying " + what + "…");
  worker_ = std::make_unique<Worker>(workers_);
  worker_->start(write, [this](const WorkEnd& end) {
    worker_.reset();
    if (end.fault) tell_of_failure(*end.fault);
  });
}

void ShaderCopying::tell_of_failure(const std::string& why) {
  notice_.show("");
  dialogs_.tell("Nothing was copied", as_sentence(why));
}

}  // namespace cellsmith::editor
