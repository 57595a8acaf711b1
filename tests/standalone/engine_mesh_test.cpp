// The engines' shaders on a mesh: their axes, their pixels and their vertices.
#include <glm/geometric.hpp>
#include <gmock/gmock.h>

#include <cmath>
#include <numbers>

#include "base/words.hpp"
#include "glsl/text/spelling.hpp"
#include "standalone/engine_hosts.hpp"
#include "standalone/hosts.hpp"
#include "standalone/solids.hpp"
#include "support/statistics.hpp"

namespace cellsmith::test {
namespace {

constexpr std::array three_engines{Engine::unity, Engine::unreal, Engine::godot};

Image normal_map(glm::ivec2 size, const std::function<glm::dvec3(int, int)>& normal_at) {
  Image normals(size, 3);
  for (int i = 0; i < size.x * size.y; ++i) {
    const glm::dvec3 normal = glm::normalize(normal_at(i % size.x, i / size.x));
    for (int axis = 0; axis < 3; ++axis) normals.values[3 * i + axis] = static_cast<float>(0.5 + 0.5 * normal[axis]);
  }
  return normals;
}

TEST(EngineMesh, HasAVolumeUprightWithItsFirstSliceInFront) {
  const Document volume = changed(volume_with(R"({"source": "value", "cells": 3})"), {"material.depth=0.8"});
  const Image height =
      crop(renderer().render(volume, Map::height, {.section = shown_slice}), {{-1, -1}, volume.size + 2});
  const Image normals = normal_map(volume.size, [&](int x, int y) {
    const glm::dvec2 rise(height.at(x + 2, y + 1) - height.at(x, y + 1), height.at(x + 1, y) - height.at(x + 1, y + 2));
    return glm::dvec3(-0.5 * volume.size.x * volume.material.depth * rise, 1);
  });
  EXPECT_GT(deviation(channel_of(normals, 1)), 0.05);
  for (const Engine engine : three_engines) {
    SCOPED_TRACE(static_cast<int>(engine));
    const EngineMaps drawn = draw_in(engine, shader_for(engine, volume), volume);
    expect_as_rendered(drawn, volume);
    EXPECT_LT(largest_difference(drawn.at(Map::normal), normals), 0.01);
  }
}

TEST(EngineMesh, HasASphereWithNorthUpAndEastToTheRight) {
  const Document sphere = changed(sphere_with(R"({"source": "value", "cells": 6})"), {"material.depth=0.15"});
  const Image tangent = renderer().render(sphere, Map::normal);
  EXPECT_GT(deviation(channel_of(tangent, 1)), 0.05);
  const Image normals = normal_map(sphere.size, [&](int x, int y) {
    const double longitude = std::numbers::pi * ((2.0 * x + 1) / sphere.size.x - 1);
    const double south = std::numbers::pi * (y + 0.5) / sphere.size.y;
    const glm::dvec3 out(std::sin(south) * std::sin(longitude), std::cos(south), std::sin(south) * std::cos(longitude));
    const glm::dvec3 east(std::cos(longitude), 0, -std::sin(longitude));
    const auto part = [&](int axis) { return 2.0 * tangent.at(x, y, axis) - 1; };
    return part(0) * east + part(1) * glm::cross(out, east) + part(2) * out;
  });
  for (const Engine engine : three_engines) {
    SCOPED_TRACE(static_cast<int>(engine));
    const EngineMaps drawn = draw_in(engine, shader_for(engine, sphere), sphere);
    expect_as_rendered(drawn, sphere);
    EXPECT_LT(mean_difference(drawn.at(Map::normal), normals), 0.003);
  }
}

/// A file takes a pixel of its equator for every place. The mesh's radius is 2.
TEST(EngineMesh, DiffersFromASpheresFileOnlyInWhereOctavesFade) {
  const Document sphere = sphere_with(R"({"source": "value", "cells": 12, "fractal": {"octaves": 5, "gain": 0.9}})");
  const std::string shader = shader_for(Engine::godot, sphere);
  EXPECT_GT(share_differing(
                draw_in(Engine::godot, shader, sphere).at(Map::color),
                draw_in(Engine::godot, replaced(shader, "fwidth\\(place\\)", "vec3(0.0001)"), sphere).at(Map::color),
                2.0 / 255),
            0.1);
  const std::string pixel = fmt::format("vec3({})", literal(4 * std::numbers::pi / sphere.size.x));
  expect_as_rendered(draw_in(Engine::godot, replaced(shader, "fwidth\\(place\\)", pixel), sphere), sphere);
}

/// `unity` and `unreal` are what each passes before the time, for `uv`, which runs down the picture.
void expect_heights_at_vertices(const Document& document, std::string_view unity, std::string_view unreal) {
  const std::string glsl = glsl_from_hlsl(
      shader_for(Engine::unity, document) +
      fmt::format("float4 main(float4 at : SV_Position) : SV_Target {{\n"
                  "float2 uv = float2(at.x, {1}.0 - at.y) / float2({0}.0, {1}.0);\n"
                  "float2 cut = float2(uv.x - 0.5, (0.5 - uv.y) * {1}.0 / {0}.0);\nfloat height = 0.0;\n"
                  "cellsmith_unity_vertex_float({2}, 0.0, 1.0 / {0}.0, height);\n"
                  "return float4(height, cellsmith_unreal_vertex({3}, 0.0, 1.0 / {0}.0), 0.0, 1.0);\n}}\n",
                  document.size.x, document.size.y, unity, unreal));
  EXPECT_THAT(glsl, testing::Not(testing::ContainsRegex("fwidth|dFd")));
  const Image drawn = view(glsl, ShaderDialect::glsl330, document.size);
  const Image height = renderer().render(document, Map::height);
  EXPECT_GT(deviation(height), 0.05);
  for (const int engine : {0, 1}) EXPECT_LT(largest_difference(channel_of(drawn, engine), height), 1.0 / 255) << engine;
}

TEST(EngineMesh, GivesAVertexItsHeightWithNoDerivatives) {
  constexpr std::string_view hills = R"({"source": "value", "cells": 6, "fractal": {"octaves": 5, "gain": 0.7}})";
  expect_heights_at_vertices(document_with(hills), "float2(uv.x, 1.0 - uv.y)", "uv");
  expect_heights_at_vertices(volume_with(hills), "float3(cut, 0.0), float3(0, 0, -1)",
                             "float3(cut.x, 0.0, cut.y), float3(0, 1, 0)");
  const std::string code(trim(manuals_block("engine-shaders.md", "hlsl", 1)));
  EXPECT_THAT(shader_for(Engine::unreal, document_with("")), testing::HasSubstr("//     " + code + "\n"));
}

}  // namespace
}  // namespace cellsmith::test
