#include "editor/view/shader_precompiler.hpp"

#include <GLFW/glfw3.h>

#include <algorithm>
#include <utility>

#include "base/thread_priority.hpp"
#include "gl/reset.hpp"
#include "glsl/compose/expanded_shader.hpp"
#include "glsl/compose/pass_shader.hpp"
#include "render/pass_runner.hpp"

namespace cellsmith::editor {
namespace {

constexpr unsigned most_threads = 4;
constexpr size_t most_expansions = 4096;
constexpr glm::ivec2 trial_size{9, 9};

Key request_key(const Programs& programs) {
  Key key = 0;
  for (const Plan& plan : programs.plans) {
    key = key_of(key, plan.samples);
    for (const Pass& pass : plan.passes) key = key_of(key, pass.key);
  }
  for (const Programs::Drawing& drawing : programs.drawings) key = key_of(key, drawing.key);
  return key;
}

}  // namespace

ShaderPrecompiler::ShaderPrecompiler(const Pipeline& window) : window_(window), expansions_(most_expansions) {
  for (unsigned i = 0; i < std::clamp(std::thread::hardware_concurrency(), 1U, most_threads); ++i) {
    const gl::SpareContext& context = contexts_.emplace_back();
    if (!context.exists()) continue;
    threads_.emplace_back([this, &context] {
      lower_thread_priority();
      const gl::SpareContext::Current current(context);
      queue_.serve([] {
        // The window's thread hears of a loss only if this one has asked.
        gl::context_lost();
        glfwPostEmptyEvent();
      });
    });
  }
}

ShaderPrecompiler::~ShaderPrecompiler() {
  queue_.stop();
  for (std::thread& thread : threads_) thread.join();
}

void ShaderPrecompiler::follow_reload() {
  if (std::exchange(revision_, window_.revision()) == window_.revision()) return;
  library_ = std::make_shared<const ShaderLibrary>(window_.library().afresh());
  expansions_.clear();
  requested_.clear();
}

ShaderPrecompiler::Task ShaderPrecompiler::task_for(Programs::Drawing drawing, size_t work) const {
  return {drawing.key,
          [library = library_, draw = std::move(drawing.draw)] {
            Pipeline own(library->afresh());
            own.draw_only_to_compile();
            draw(own);
            glFinish();
          },
          work};
}

/// For a plan of one program.
ShaderPrecompiler::Task ShaderPrecompiler::task_for(Plan plan) {
  const Pass& pass = plan.passes[plan.result];
  const ShaderText text = pass_shader(plan, pass, window_.catalog(), [](const Pass&) { return 0; }).text;
  const Expansion program = *expansions_.find_or(key_of(text), [&] {
    const ExpandedShader expanded(text, window_.library());
    return Expansion{key_of(expanded.text()), expanded.text().size()};
  });
  // All of a stack's text is run, and much of any other's is library that is not.
  const size_t work = program.length * (std::holds_alternative<StackPass>(pass.work) ? 2 : 1);
  // To a software renderer, other textures or summing samples make it another program.
  Key key = key_of(program.key, pass.targets, plan.samples > 1);
  for (const size_t input : pass.inputs) {
    if (plan.passes[input].drawn()) key = key_of(key, plan.passes[input].targets);
  }
  plan.samples = std::min(plan.samples, 2);
  // As a preview, since a large file has other programs.
  const auto draw = [plan = std::move(plan)](Pipeline& own) {
    PassRunner(own, plan, Keeping::for_preview).draw({.size = trial_size});
  };
  return task_for({key, draw}, work);
}

std::vector<ShaderPrecompiler::Task> ShaderPrecompiler::tasks_for(const Programs& programs) try {
  std::vector<Task> tasks;
  std::set<Key> seen;
  for (const Plan& whole : programs.plans) {
    for (Plan& plan : plan_for_each_program(whole)) {
      const Pass& pass = plan.passes[plan.result];
      if (seen.insert(key_of(pass.key, plan.samples)).second) tasks.push_back(task_for(std::move(plan)));
    }
  }
  for (const Programs::Drawing& drawing : programs.drawings) tasks.push_back(task_for(drawing, SIZE_MAX));
  return tasks;
} catch (const std::exception&) {
  // The window meets the same error, and shows it.
  return {};
}

bool ShaderPrecompiler::request(Need need, const Programs& programs) {
  if (threads_.empty()) return true;
  follow_reload();
  if (const Key key = request_key(programs); std::exchange(requested_[need], key) != key || key == 0)
    queue_.replace(need, tasks_for(programs));
  // What has hung one of these contexts would hang the window's too.
  return remaining(need, need) == 0 && !gl::any_context_lost();
}

size_t ShaderPrecompiler::work_left(const Plan& plan) {
  follow_reload();
  size_t work = 0;
  std::set<Key> seen;
  for (const Task& task : tasks_for({{plan}})) {
    if (seen.insert(task.key).second && !queue_.is_done(task.key)) work += task.work;
  }
  return work;
}

}  // namespace cellsmith::editor
