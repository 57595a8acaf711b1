#include "editor/view/shader_precompiler.hpp"

#include <GLFW/glfw3.h>

#include <algorithm>
#include <utility>

#include "cellsmith/base/error.hpp"
#include "cellsmith/document/validate.hpp"
#include "glsl/compose/expanded_shader.hpp"
#include "glsl/compose/noise_function.hpp"
#include "render/lit_pass.hpp"

namespace cellsmith::editor {
namespace {

constexpr unsigned most_threads = 4;

/// A draft's sides are odd, for the reason given at `scratch_size`, and a finished picture's are mostly powers of two.
constexpr glm::ivec2 draft_size{9, 9};
constexpr glm::ivec2 finished_size{8, 8};

/// The same stack, over sources that take no time to compile.
Document with_stand_ins(Document document, const Catalog& catalog) {
  for (Layer& layer : document.layers) {
    const Operator& source = catalog.source(layer.noise.source);
    if (!source.picture) layer.noise = {.source = source.plain ? "flat" : "white"};
    layer.warp.reset();
    layer.motion.reset();
  }
  return document;
}

void draw_field(Pipeline& pipeline, const Document& document, const Layer& layer) {
  FieldPass(pipeline, document, layer, draft_size).draw({.resolution = draft_size}, draft_size, false);
}

void draw_stack(Pipeline& pipeline, const Document& document, const std::vector<Map>& maps) {
  Job(pipeline, document, maps, {.resolution = draft_size, .keep_fields = true}).evaluate({.size = draft_size});
}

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

ShaderPrecompiler::ShaderPrecompiler() {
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

size_t ShaderPrecompiler::key_of(const Shader& shader, const Pipeline& pipeline) {
  const auto known = keys_.find(shader.text);
  if (known != keys_.end()) return known->second;
  return keys_[shader.text] = std::hash<std::string>()(ExpandedShader("", shader.text, pipeline.library()).text());
}

/// Roughly the longest first, so that the threads finish together.
std::vector<ShaderPrecompiler::Task> ShaderPrecompiler::tasks_for(const Document& document, bool lit,
                                                                  const Pipeline& pipeline) {
  const Catalog& catalog = pipeline.catalog();
  validate(document, catalog);
  std::vector<Task> tasks;
  const auto add_stack = [&](Document stacked, const std::vector<Map>& maps, int samples) {
    stacked.samples = samples;
    // To a software renderer, summing samples makes it another program.
    tasks.push_back(
        {key_of(compose_stack(stacked, maps, catalog, true).shader, pipeline) + (samples > 1 ? 1 : 0),
         [stand_in = with_stand_ins(stacked, catalog), maps](Pipeline& own) { draw_stack(own, stand_in, maps); }});
  };
  for (const int samples : {1, document.samples}) add_stack(document, {all_maps.begin(), all_maps.end()}, samples);
  for (const Layer& layer : document.layers) {
    tasks.push_back({key_of(compose_field(document, layer, catalog), pipeline),
                     [document, layer](Pipeline& own) { draw_field(own, document, layer); }});
  }
  if (lit) {
    tasks.push_back({1, [](Pipeline& own) { draw_lit(own, draft_size, LitQuality::draft); }});
    tasks.push_back({2, [](Pipeline& own) { draw_lit(own, finished_size, LitQuality::fine); }});
    add_stack(document, {Map::height}, 1);
  }
  return tasks;
}

void ShaderPrecompiler::request(const Document& document, bool lit, const Pipeline& pipeline) {
  if (std::exchange(revision_, pipeline.revision()) != pipeline.revision()) {
    keys_.clear();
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
    if (threads_.empty() || (begun_.contains(task.key) && !running_.contains(task.key))) continue;
    task.library = library_;
    if (awaited_.insert(task.key).second && !begun_.contains(task.key)) queue_.push_back(std::move(task));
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
    begun_.insert(task.key);
    running_.insert(task.key);
    lock.unlock();
    try {
      Pipeline own(task.library->afresh());
      task.draw(own);
      glFinish();
    } catch (const Error&) {
      // The window meets the same error, and shows it.
    }
    lock.lock();
    running_.erase(task.key);
    awaited_.erase(task.key);
    glfwPostEmptyEvent();
  }
}

}  // namespace cellsmith::editor
