#pragma once

#include <deque>
#include <functional>
#include <thread>

#include "editor/view/compile_queue.hpp"
#include "gl/spare_context.hpp"
#include "plan/plan.hpp"
#include "render/pipeline.hpp"

namespace cellsmith::editor {

/// Programs to compile: those that some plans draw tiles with, and those that some other drawing uses.
struct Programs {
  struct Drawing {
    Key key;  ///< Equal for two that use the same programs in the same way.
    std::function<void(Pipeline&)> draw;
  };

  std::vector<Plan> plans;
  std::vector<Drawing> drawings;
};

/// Says whether the window can draw a plan without compiling. If not, it sees to that, and should be asked again in
/// each frame.
using PlanReady = std::function<bool(const Plan&)>;

inline bool always_ready(const Plan& /*plan*/) { return true; }

/// What came of a short step towards a small picture.
enum class DrawStep { waiting, taken, last };

/// Keeps the window alive while its shaders compile, and compiles several at once.
///
/// Other threads build each new program first, and the window loads its binary from the ProgramStore. They also draw
/// it, very small: some drivers make the machine code only at a program's first draw, and leave that out of the binary,
/// but keep it in a cache of their own that all contexts use.
class ShaderPrecompiler {
 public:
  /// `window` is the pipeline that it compiles for.
  explicit ShaderPrecompiler(const Pipeline& window);
  ~ShaderPrecompiler();
  ShaderPrecompiler(const ShaderPrecompiler&) = delete;
  ShaderPrecompiler& operator=(const ShaderPrecompiler&) = delete;

  /// Queues those that are new, in place of what that need had. Returns whether all are done, as a faulty one is.
  /// It costs little to ask for the same again.
  bool request(Need need, const Programs& programs);

  /// One that makes such requests.
  PlanReady gate(Need need) {
    return [this, need](const Plan& plan) { return request(need, {{plan}}); };
  }

  /// A rough measure of how long those of a plan's programs that are not done will take. 0 if there are none.
  size_t work_left(const Plan& plan);

  /// How many of those that were requested for a run of needs are not done. The window gets an event each time that one
  /// ends.
  size_t remaining(Need first, Need last) const { return queue_.remaining(first, last); }
  size_t ended() const { return queue_.ended(); }

 private:
  using Task = CompileQueue::Task;

  struct Expansion {
    Key key;
    size_t length;
  };

  void follow_reload();
  std::vector<Task> tasks_for(const Programs& programs);
  Task task_for(Plan plan);
  Task task_for(Programs::Drawing drawing, size_t work) const;

  const Pipeline& window_;
  int revision_ = -1;  ///< Of the shader files, which the next three are for.
  std::shared_ptr<const ShaderLibrary> library_;
  RecentCache<Expansion> expansions_;  ///< By composed text.
  std::map<Need, Key> requested_;

  CompileQueue queue_;
  std::deque<gl::SpareContext> contexts_;
  std::vector<std::thread> threads_;
};

}  // namespace cellsmith::editor
