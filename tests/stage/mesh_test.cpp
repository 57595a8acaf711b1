#include <glm/geometric.hpp>
#include <gmock/gmock.h>

#include <numbers>

#include "stage/obj_reader.hpp"
#include "support/files.hpp"
#include "support/stage_files.hpp"
#include "support/statistics.hpp"

namespace cellsmith::test {
namespace {

using testing::HasSubstr;

class ObjMesh : public testing::Test {
 protected:
  Mesh read(std::string_view text) const { return read_obj(folder.write("m.obj", text)); }

  /// From straight in front, with the light at the left. A square from -1 to 1 fills it.
  Image front(const Document& document, std::string_view text, glm::vec2 light = {-70, 38}) const {
    const LitView view{.orbit{-28, -16}, .light = light, .zoom = 1.6F};
    return renderer().render_lit(document, view, {64, 64}, 0, {.mesh = folder.write("m.obj", text)});
  }

  ScratchFolder folder;
  Document ramped = document_with(std::string(ramps) + R"(, {"source": "flat", "mask": {"layer": "x"}, "writes": [
      {"map": "color", "gradient": {"stops": [[0, "#ffffff"]]}}]})");
};

double unsigned_area(const Mesh& mesh) {
  double area = 0;
  for (size_t i = 0; i < mesh.indices.size(); i += 3) {
    const auto at = [&](size_t corner) { return mesh.vertices[mesh.indices[i + corner]].position; };
    area += glm::length(glm::cross(at(1) - at(0), at(2) - at(0))) / 2;
  }
  return area;
}

TEST_F(ObjMesh, LooksTheSameHoweverItIsWrittenPlacedOrSized) {
  const Image plain = front(ramped, square_obj);
  EXPECT_GT(plain.at(56, 32), plain.at(8, 32) + 0.15);
  for (const char* text : {"\xEF\xBB\xBFv -1 -1 0\r\nv 1 -1 0 \r\n\tv 1 1 0\r\nv -1 1 0\r\nvt 0 0\r\nvt 1 0\r\nvt 1 "
                           "1\r\nvt 0 1\r\nf -4/-4 -3/-3 \\\r\n -2/-2 -1/-1 # a quad",
                           "mtllib absent.mtl\no a\nusemtl b\nv 700 0 9\nv 900 0 9\nv 900 200 9\nv 700 200 9\nv 1e6 0 "
                           "0\nvt 0 0\nvt 1 0\nvt 1 1\nvt 0 1\nvn 0 0 5\n"
                           "s 1\nf 1/1/1 2/2/1 3/3/1\ng c\nf 4/4/1 3/3/1 1/1/1\nl 1 2\n"})
    EXPECT_LT(largest_difference(front(ramped, text), plain), 2.1 / 255) << text;
}

TEST_F(ObjMesh, CutsConcaveFacesWithinTheirOutline) {
  // An arrowhead and an L, starting from each corner in turn. Both fit a square of 2 x 2, which is shrunk by root 2.
  for (const auto& [points, count, area] : {std::tuple("v 0 0 0\nv 1 1 0\nv 2 0 0\nv 1 2 0\n", 4, 1.0),
                                            {"v 0 0 0\nv 2 0 0\nv 2 1 0\nv 1 1 0\nv 1 2 0\nv 0 2 0\n", 6, 3.0}}) {
    for (int first = 0; first < count; ++first) {
      std::string text = std::string(points) + "f";
      for (int i = 0; i < count; ++i) text += fmt::format(" {}", 1 + (first + i) % count);
      EXPECT_NEAR(unsigned_area(read(text)), area / 2, 1e-5) << text;
    }
  }
}

TEST_F(ObjMesh, MakesNormalsThatAreSmoothButForSharpEdges) {
  const auto prism = [&](int sides) {
    std::string text;
    for (int i = 0; i < sides; ++i) {
      for (const auto& [corner, y] : {std::pair(i, 0), {i + 1, 0}, {i + 1, 1}, {i, 1}}) {
        const double angle = 2 * std::numbers::pi * (corner % sides) / sides;
        text += fmt::format("v {} {} {}\n", std::sin(angle), y, std::cos(angle));
      }
      text += "f -4 -3 -2 -1\n";
    }
    return read(text);
  };
  for (const auto& [sides, cosine] : {std::pair(12, 1.0), {4, std::sqrt(0.5)}}) {
    for (const Mesh::Vertex& vertex : prism(sides).vertices)
      EXPECT_NEAR(glm::dot(vertex.normal, glm::normalize(vertex.position * glm::vec3(1, 0, 1))), cosine, 1e-4);
  }
}

TEST_F(ObjMesh, WithNoUVsIsProjectedOnAndSaysSo) {
  const std::string bare = "v -1 -1 0\nv 1 -1 0\nv 1 1 0\nv -1 1 0\nf 1 2 3 4\n";
  const Image seen = front(ramped, bare);
  EXPECT_GT(seen.at(56, 32), seen.at(8, 32) + 0.1);
  EXPECT_THAT(mesh_warning(read(bare), "m.obj").value_or(""), HasSubstr("m.obj has no UVs on 1 of its faces"));
  EXPECT_EQ(mesh_warning(read(square_obj), "m.obj"), std::nullopt);
}

TEST_F(ObjMesh, LightsABumpFromTheSameSideWhereItsUVsAreMirroredOrTurned) {
  const Document dome = changed(document_with(R"({"source": "shape", "cells": 1, "writes": [{"map": "height"}]},
      {"source": "below", "filters": [{"type": "blur", "radius": 0.1}], "params": {"map": "height"}, "writes": [{"map": "height"}]})"),
                                {"material.depth=0.3"});
  const Image plain = front(dome, square_obj, {-50, 60});
  EXPECT_GT(plain.at(12, 32), plain.at(52, 32) + 0.03);
  EXPECT_GT(plain.at(32, 12), plain.at(32, 52) + 0.03);
  const std::string points(square_obj.substr(0, square_obj.find('f')));
  for (const char* face : {"f 1/2 2/1 3/4 4/3", "f 1/4 2/3 3/2 4/1", "f 1/2 2/3 3/4 4/1"})
    EXPECT_LT(mean_difference(front(dome, points + face, {-50, 60}), plain), 0.004) << face;
}

TEST_F(ObjMesh, ThatCannotBeShownIsRefusedWithTheCause) {
  const std::string points = "v 0 0 0\nv 1 0 0\nv 0 1 0\n";
  std::string widest = "f";
  for (size_t i = 0; i < most_face_corners; ++i) widest += " 1";
  std::string many = points;
  for (size_t triangles = 0; triangles <= most_mesh_triangles; triangles += most_face_corners - 2)
    many += widest + "\n";
  const std::vector<std::pair<std::string, std::string>> cases{
      {"", "has no faces"},
      {points, "has no faces"},
      {points + "f 1 2 4", "face 1 uses vertex 4, but 3 come before it"},
      {points + "f 1 2 -4", "uses vertex -4"},
      {points + "f 0 1 2", "uses vertex 0"},
      {points + "f 1/1 2/1 3/1", "uses UV 1"},
      {points + "f 1//2 2//2 3//2", "uses normal 2"},
      {points + "f 1 2", "has 2 corners"},
      {points + "f 1 1 2", "no face with any area"},
      {"v 1e99 0 0", "vertex 1 is not a finite number"},
      {points + widest + " 1", "from 3 to 1024"},
      {many, "limit of 500000 triangles"},
      {std::string("\xFF\xFEv\0", 4), "UTF-16"},
      {std::string("ELF\0", 4), "is not text"}};
  for (const auto& refused : cases)
    EXPECT_THAT(error_of([&] { read(refused.first); }), testing::AllOf(HasSubstr("m.obj"), HasSubstr(refused.second)));
  EXPECT_THAT(error_of([&] { read_obj(folder / "absent.obj"); }), HasSubstr("absent.obj"));
}

}  // namespace
}  // namespace cellsmith::test
