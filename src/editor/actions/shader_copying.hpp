#pragma once

#include "cellsmith/glsl/shader_dialect.hpp"
#include "editor/dialogs/dialog_stack.hpp"
#include "editor/model/code_state.hpp"
#include "editor/model/notice.hpp"
#include "editor/view/view.hpp"
#include "editor/view/worker.hpp"

namespace cellsmith::editor {

/// Copy as. What no shader can hold is refused at once, and the rest is written and checked on another thread. A
/// failure is shown in a dialog.
class ShaderCopying {
 public:
  ShaderCopying(const OpenDocument& open, const Catalog& catalog, const View& view, const CodeState& code,
                Workers& workers, DialogStack& dialogs, Notice& notice)
      : open_(open),
        catalog_(catalog),
        view_(view),
        code_(code),
        workers_(workers),
        dialogs_(dialogs),
        notice_(notice) {}

  /// Puts the map that is shown, or else the usual one, on the clipboard. An engine gets all the maps. It takes the
  /// place of a copy that has not finished. Throws Error while shaders are paused.
  void copy_as(ShaderDialect dialect);

 private:
  void tell_of_failure(const std::string& why);

  const OpenDocument& open_;
  const Catalog& catalog_;
  const View& view_;
  const CodeState& code_;
  Workers& workers_;
  DialogStack& dialogs_;
  Notice& notice_;
  std::unique_ptr<Worker> worker_;
};

}  // namespace cellsmith::editor
