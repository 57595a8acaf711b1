#include "editor/view/view_programs.hpp"

#include <array>
#include <bit>

#include "document/domains.hpp"
#include "editor/view/present.hpp"
#include "glsl/compose/noise_function.hpp"

namespace cellsmith::editor {
namespace {

/// The coarser a draft, the more of its octaves give way to their means, and some of those have programs of their own.
constexpr int coarsest_draft_side = 31;

/// All that decides which programs make maps of a stack, light them and paint them into the window.
struct ViewStructure {
  std::optional<Map> map;
  Domain domain;
  glm::ivec2 size;
  bool tile;
  LitMaps lit_maps;
  bool has_finish;
  bool marked;
  VolumeStyle style;
  bool from_inside;
  Lighting lighting;  ///< It needs no program, but takes as long to make.
};

/// Large enough to have drafts, if the document's is. Sides stay powers of two, for the reason at `scratch_size`.
glm::ivec2 small_size_like(const Document& document) {
  const int most = document.domain == Domain::volume ? 64 : 256;
  const glm::ivec2 size = fit_within(document.size, largest_baked_side);
  const auto alike = [most](int side) {
    return (side < most / 2 ? 8 : most) - (std::has_single_bit(static_cast<unsigned>(side)) ? 0 : 1);
  };
  return document.domain == Domain::sphere ? glm::ivec2(2, 1) * alike(size.y)
                                           : glm::ivec2(alike(size.x), alike(size.y));
}

ViewStructure structure_of(const Scene& scene) {
  const Document& document = scene.document;
  const bool lit = !scene.map;
  const bool marched = scene.marches();
  return {scene.map,
          document.domain,
          small_size_like(document),
          document.tile,
          lit ? lit_maps_of(document) : LitMaps::plain,
          marched && style_for(document, VolumeStyle::automatic) == VolumeStyle::solid,
          scene.marking.any(),
          marched ? style_for(document, scene.view.style) : VolumeStyle::automatic,
          document.domain == Domain::sphere && scene.view.from_inside,
          scene.view.lighting};
}

Scene blank_scene(const ViewStructure& structure) {
  Scene scene{.document{.size = structure.size, .tile = structure.tile, .domain = structure.domain},
              .map = structure.map,
              .view{.lighting = structure.lighting, .style = structure.style, .from_inside = structure.from_inside},
              .viewport{241, 241},
              .marking{.implausible = structure.marked}};
  const auto fill = [&](Map map) {
    scene.document.layers.push_back({.noise{.source = "flat"}, .writes{{.map = map}}});
  };
  if (structure.lit_maps != LitMaps::plain) fill(Map::emission);
  if (structure.lit_maps == LitMaps::translucent) fill(Map::opacity);
  if (structure.has_finish) fill(Map::roughness);
  return scene;
}

/// Shows a blank material just as the window shows the real one, so that the two cannot come to differ.
void show_blank(Pipeline& pipeline, const ViewStructure& structure, Need need) {
  constexpr Budget budget{.draft = 0.05, .draft_frame = 0.05, .refining_frame = 0.05, .rest = 0};
  Scene scene = blank_scene(structure);
  Preview preview(pipeline);
  const Closeup closeup(pipeline);
  const auto show_until = [&](bool (Preview::*unfinished)() const) {
    do {
      preview.update(scene, budget);
      present(pipeline, preview, closeup, {}, {.size{9, 9}}, 1);
    } while ((preview.*unfinished)());
  };
  show_until(&Preview::drafting);
  if (scene.map) {
    // A draft of a part has the true occlusion.
    preview.look({.high{0.25, 0.25}});
    ++scene.document.seed;
    show_until(&Preview::drafting);
  }
  if (need == Need::draft) return;
  // Zoomed in, it also finds the part in view.
  scene.view.zoom = 2;
  show_until(&Preview::busy);
  // Drafts read the finished maps in other ways: through their mipmaps from afar, and without from near.
  for (const float zoom : {1.0F, 4.0F}) {
    scene.view.zoom = zoom;
    show_until(&Preview::drafting);
  }
}

std::vector<Plan> plans_of(const Scene& scene, const Catalog& catalog, std::optional<glm::ivec2> resolution) {
  std::vector<Map> maps = maps_of(scene.document.domain);
  // Only occlusion has a program of its own.
  if (scene.map.value_or(Map::ao) != Map::ao) std::erase(maps, Map::ao);
  PlanOptions options{.purpose = Purpose::preview, .resolution = resolution};
  std::vector<Plan> plans{plan_maps(scene.document, maps, catalog, options)};
  if (const std::optional<MarkedMask>& mask = scene.marking.mask) {
    options.subject = mask->probe;
    plans.push_back(plan_maps(mask->document, std::array{Map::opacity}, catalog, options));
  }
  return plans;
}

}  // namespace

ScenePrograms programs_of(const Scene& scene, const Catalog& catalog) try {
  ScenePrograms programs{.finish{plans_of(scene, catalog, std::nullopt)}};
  programs.draft.plans = plans_of(scene, catalog, fit_within(scene.document.size, coarsest_draft_side));
  for (const Plan& plan : programs.finish.plans) programs.draft.plans.push_back(plan);
  for (Plan& plan : programs.draft.plans) plan.samples = 1;

  const ViewStructure structure = structure_of(scene);
  const auto showing = [&](Need need) {
    return Programs::Drawing{key_of(structure, need), [=](Pipeline& own) { show_blank(own, structure, need); }};
  };
  programs.draft.drawings = {showing(Need::draft)};
  programs.finish.drawings = {showing(Need::finish)};
  return programs;
} catch (const std::exception&) {
  // The preview meets the same error, and shows it.
  return {};
}

Key key_of_view(const Scene& scene) { return key_of(structure_of(scene)); }

Programs programs_of_points(const Document& document, size_t layer, const Catalog& catalog) try {
  Programs programs{{plan_noise(document, layer, catalog)}};
  const Plan& plan = programs.plans.front();
  const auto& noise = std::get<NoisePass>(plan.passes[plan.result].work);
  if (noise.noise.points) return programs;
  const Shader shader = points_shader(noise, plan.hash, catalog);
  programs.drawings = {{key_of(shader.text), [shader](Pipeline& own) {
                          const gl::Texture target({3, 3}, GL_RGBA32F);
                          const LoadedShader loaded = own.load(shader);
                          own.use(loaded);
                          own.draw(loaded, target, {.size = target.size()});
                        }}};
  return programs;
} catch (const std::exception&) {
  return {};
}

}  // namespace cellsmith::editor
