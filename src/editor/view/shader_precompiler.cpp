#include "editor/view/shader_precompiler.hpp"

#include <GLFW/glfw3.h>

#include <algorithm>
#include <utility>

#include "cellsmith/base/error.hpp"
#include "glsl/compose/expanded_shader.hpp"
#include "glsl/compose/pass_shader.hpp"
#include "render/lit_pass.hpp"

namespace cellsmith::editor {
namespace {

constexpr unsigned most_threads = 4;

/// One that is forgotten is only compiled again.
constexpr size_t most_remembered = 4096;

/// A draft's sides are odd, for the reason given at `scratch_size`, and a finished picture's are mostly powers of two.
constexpr glm::ivec2 draft_size{9, 9};
constexpr glm::ivec2 finished_size{8, 8};

/// Also draws the passes that finish each map.
void draw_lit(Pipeline& pipeline, glm::ivec2 size, LitQuality quality) {
  BakedMaterial material(pipeline, size);
  material.start({}, all_maps, {.relief_width = size.x});
  while (!material.step()) {
  }
  const gl::Texture target(draft_size, GL_RGBA8);
  LitPass(pipeline).draw(material, {}, quality, draft_size, {.size = draft_size}, target, {0, 0});
}

}  // namespace

ShaderPrecompiler::ShaderPrecompiler() : expansions_(most_remembered), begun_(most_remembered) {
  for (unsigned i = 0; i < std::clamp(std::thread::hardware_concurrency(), 1U, most_threads); ++i) {
    if (const gl::SpareContext& context = contexts_.emplace_back(); context.exists())
      threads_.emplace_back([this, &context] { work(context); });
  }
}

ShaderPrecompiler::~ShaderPrecompiler() {
  {
    const std::lock_guard lock(mutex_);
    stopping_ = true;
  }
  wake_.notify_all();
  for (std::thread& thread : threads_) thread.join();
}

ShaderPrecompiler::Task ShaderPrecompiler::task_for(Plan plan, const Pipeline& pipeline) {
  const Pass& pass = plan.passes[plan.result];
  const ShaderText text = pass_shader(plan, pass, pipeline.catalog(), [](const Pass&) { return 0; }).text;
  const Key program =
      *expansions_.find_or(key_of(text), [&] { return key_of(ExpandedShader(text, pipeline.library()).text()); });
  // To a software renderer, other textures or summing samples make it another program.
  Key key = key_of(program, pass.targets, plan.samples > 1);
  for (const size_t input : pass.inputs) {
    if (plan.passes[input].targets != Targets()) key = key_of(key, plan.passes[input].targets);
  }
  plan.samples = std::min(plan.samples, 2);
  return {key, [plan = std::move(plan)](Pipeline& own) { PassRunner(own, plan).draw({.size = draft_size}); }};
}

/// Roughly the longest first, so that the threads finish together.
std::vector<ShaderPrecompiler::Task> ShaderPrecompiler::tasks_for(const Document& document, bool lit,
                                                                  const Pipeline& pipeline) {
  std::vector<Map> maps(all_maps.begin(), all_maps.end());
  // Only occlusion has a program of its own, and it is not wanted for the first picture of another map.
  if (!lit) std::erase(maps, Map::ao);
  std::vector<Task> tasks;
  std::set<Key> seen;
  for (Plan& plan : plan_for_each_program(plan_maps(document, maps, pipeline.catalog(), {Purpose::preview}))) {
    const Pass& pass = plan.passes[plan.result];
    if (!seen.insert(pass.key).second) continue;
    const bool stack = std::holds_alternative<StackPass>(pass.work);
    // Drafts take one sample.
    for (const int samples : std::set{1, plan.samples}) {
      plan.samples = samples;
      tasks.insert(stack ? tasks.begin() : tasks.end(), task_for(plan, pipeline));
    }
  }
  if (lit) {
    tasks.push_back({1, [](Pipeline& own) { draw_lit(own, draft_size, LitQuality::draft); }});
    tasks.push_back({2, [](Pipeline& own) { draw_lit(own, finished_size, LitQuality::fine); }});
  }
  return tasks;
}

void ShaderPrecompiler::request(const Document& document, bool lit, const Pipeline& pipeline) {
  if (std::exchange(revision_, pipeline.revision()) != pipeline.revision()) {
    expansions_.clear();
    library_ = std::make_shared<const ShaderLibrary>(pipeline.library().afresh());
  }
  std::vector<Task> tasks;
  try {
    tasks = tasks_for(document, lit, pipeline);
  } catch (const Error&) {
    // The window meets the same error, and shows it.
  }

  const std::lock_guard lock(mutex_);
  queue_.clear();
  awaited_.clear();
  for (Task& task : tasks) {
    if (threads_.empty() || (begun_.find(task.key) && !running_.contains(task.key))) continue;
    task.library = library_;
    if (awaited_.insert(task.key).second && !begun_.find(task.key)) queue_.push_back(std::move(task));
  }
  wake_.notify_all();
}

size_t ShaderPrecompiler::remaining() const {
  const std::lock_guard lock(mutex_);
  return awaited_.size();
}

void ShaderPrecompiler::work(const gl::SpareContext& context) {
  const gl::SpareContext::Current current(context);
  std::unique_lock lock(mutex_);
  while (wake_.wait(lock, [&] { return stopping_ || !queue_.empty(); }), !stopping_) {
    const Task task = std::move(queue_.front());
    queue_.pop_front();
    begun_.insert(task.key, std::make_shared<bool>(true));
    running_.insert(task.key);
    lock.unlock();
    try {
      Pipeline own(task.library->afresh());
      task.draw(own);
      glFinish();
    } catch (...) {
      // Compiling ahead only saves time. The window does the same work, and shows whatever goes wrong with it.
    }
    lock.lock();
    running_.erase(task.key);
    awaited_.erase(task.key);
    glfwPostEmptyEvent();
  }
}

}  // namespace cellsmith::editor
