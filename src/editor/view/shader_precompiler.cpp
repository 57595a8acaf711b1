#include "editor/view/shader_precompiler.hpp"

#include <GLFW/glfw3.h>

#include <algorithm>
#include <array>
#include <iterator>
#include <utility>

#include "document/domains.hpp"
#include "document/edits.hpp"
#include "gl/reset.hpp"
#include "glsl/compose/expanded_shader.hpp"
#include "glsl/compose/pass_shader.hpp"
#include "render/lit_pass.hpp"

namespace cellsmith::editor {
namespace {

constexpr unsigned most_threads = 4;
constexpr size_t most_expansions = 4096;

/// A draft's sides are odd, for the reason given at `scratch_size`, and a finished picture's are mostly powers of two.
constexpr glm::ivec2 draft_size{9, 9};
constexpr glm::ivec2 finished_size{8, 8};

/// All that decides which programs the lit view uses.
struct LitStructure {
  Domain domain;
  bool marked;
  LitMaps maps;
  bool has_finish;
  VolumeStyle style;
  bool from_inside;
};

LitStructure lit_structure(const Document& document, const Extras& extras) {
  const bool volume = document.domain == Domain::volume;
  return {document.domain,
          extras.marked,
          lit_maps_of(document),
          volume && style_for(document, VolumeStyle::automatic) == VolumeStyle::solid,
          volume ? style_for(document, extras.style) : VolumeStyle::automatic,
          document.domain == Domain::sphere && extras.from_inside};
}

/// Also draws the passes that finish each map.
void draw_lit(Pipeline& pipeline, glm::ivec2 size, LitQuality quality, const LitStructure& structure) {
  Document stand_in{.domain = structure.domain};
  const auto fill = [&](Map map) { stand_in.layers.push_back({.noise{.source = "flat"}, .writes{{.map = map}}}); };
  if (structure.maps != LitMaps::plain) fill(Map::emission);
  if (structure.maps == LitMaps::translucent) fill(Map::opacity);
  if (structure.has_finish) fill(Map::roughness);
  BakedMaterial material(pipeline, size);
  material.start_lit(stand_in, {.relief_width = size.x, .draft = quality == LitQuality::draft},
                     {.implausible = structure.marked});
  while (!material.step()) {
  }
  const gl::Texture target(draft_size, GL_RGBA8);
  const LitView view{.style = structure.style, .from_inside = structure.from_inside};
  LitPass(pipeline).draw(material, view, quality, draft_size, {.size = draft_size}, target, {0, 0});
}

}  // namespace

ShaderPrecompiler::ShaderPrecompiler() : expansions_(most_expansions) {
  for (unsigned i = 0; i < std::clamp(std::thread::hardware_concurrency(), 1U, most_threads); ++i) {
    const gl::SpareContext& context = contexts_.emplace_back();
    if (!context.exists()) continue;
    threads_.emplace_back([this, &context] {
      // This is ready by the time that the window has opened.
      built_in_environment(LitView().lighting);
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

ShaderPrecompiler::Task ShaderPrecompiler::drawing(Key key, std::function<void(Pipeline&)> draw) const {
  return {key, [library = library_, draw = std::move(draw)] {
            Pipeline own(library->afresh());
            own.draw_only_to_compile();
            draw(own);
            glFinish();
          }};
}

ShaderPrecompiler::Task ShaderPrecompiler::task_for(Plan plan, const Pipeline& pipeline) {
  const Pass& pass = plan.passes[plan.result];
  const ShaderText text = pass_shader(plan, pass, pipeline.catalog(), [](const Pass&) { return 0; }).text;
  const Key program =
      *expansions_.find_or(key_of(text), [&] { return key_of(ExpandedShader(text, pipeline.library()).text()); });
  // To a software renderer, other textures or summing samples make it another program.
  Key key = key_of(program, pass.targets, plan.samples > 1);
  for (const size_t input : pass.inputs) {
    if (plan.passes[input].drawn()) key = key_of(key, plan.passes[input].targets);
  }
  plan.samples = std::min(plan.samples, 2);
  return drawing(key, [plan = std::move(plan)](Pipeline& own) { PassRunner(own, plan).draw({.size = draft_size}); });
}

/// Roughly the longest first, so that the threads finish together.
std::vector<ShaderPrecompiler::Task> ShaderPrecompiler::tasks_for(const Document& document, bool lit,
                                                                  const Pipeline& pipeline, const Extras& extras) {
  std::vector<Map> maps = maps_of(document.domain);
  // Only occlusion has a program of its own, and it is not wanted for the first picture of another map.
  if (!lit) std::erase(maps, Map::ao);
  std::vector<Task> tasks;
  std::set<Key> seen;
  std::vector<Plan> plans = plan_for_each_program(plan_maps(document, maps, pipeline.catalog(), {Purpose::preview}));
  for (const MarkedMask& mask : extras.masks) {
    const PlanOptions options{.purpose = Purpose::preview, .only_mask = mask.probe};
    std::ranges::move(
        plan_for_each_program(plan_maps(mask.document, std::array{Map::opacity}, pipeline.catalog(), options)),
        std::back_inserter(plans));
  }
  for (Plan& plan : plans) {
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
    const LitStructure structure = lit_structure(document, extras);
    tasks.push_back(
        drawing(key_of(1, structure), [=](Pipeline& own) { draw_lit(own, draft_size, LitQuality::draft, structure); }));
    tasks.push_back(drawing(key_of(2, structure),
                            [=](Pipeline& own) { draw_lit(own, finished_size, LitQuality::fine, structure); }));
  }
  return tasks;
}

void ShaderPrecompiler::request(const Document& document, bool lit, const Pipeline& pipeline, const Extras& extras) {
  if (threads_.empty()) return;
  if (std::exchange(revision_, pipeline.revision()) != pipeline.revision()) {
    expansions_.clear();
    library_ = std::make_shared<const ShaderLibrary>(pipeline.library().afresh());
  }
  try {
    queue_.replace(tasks_for(document, lit, pipeline, extras));
  } catch (const std::exception&) {
    // The window meets the same error, and shows it.
    queue_.replace({});
  }
}

}  // namespace cellsmith::editor
