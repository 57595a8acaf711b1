#include <gmock/gmock.h>

#include "support/documents.hpp"
#include "support/process.hpp"
#include "support/statistics.hpp"

namespace cellsmith::test {
namespace {

using testing::HasSubstr;
using testing::StartsWith;

class ShaderCommand : public testing::Test {
 protected:
  static Outcome cellsmith(std::vector<std::string> words) {
    return run_program(std::move(words), {{"DISPLAY", {}}, {"WAYLAND_DISPLAY", {}}});
  }

  ScratchFolder folder_;
  std::string input_ = folder_.write("in.cellsmith", text_with(R"({"source": "perlin", "cells": 3})"));
  std::string output_ = folder_.write("made.frag", "old");
};

TEST_F(ShaderCommand, WritesAShaderThatRendersAsTheDocumentDoes) {
  const Outcome made = cellsmith({"shader", input_, "-o", output_, "--dialect", "Shadertoy", "--map", "normal",
                                  "--normal", "directx", "--set", "seed=7"});
  EXPECT_EQ(made.errors, "");
  cellsmith({"render", input_, "-o", folder_ / "a.png", "--map", "normal", "--normal", "directx", "--set", "seed=7"});
  cellsmith({"render", output_, "-o", folder_ / "b.png", "--size", "64"});
  EXPECT_LT(largest_difference(read_png(folder_ / "a.png").image, read_png(folder_ / "b.png").image), 1.5 / 255);
}

TEST_F(ShaderCommand, KeepsWarningsOutOfStandardOutput) {
  const Outcome outcome = cellsmith({"shader", input_, "-o", "-", "--dialect", "es100"});
  EXPECT_EQ(outcome.status, 0);
  EXPECT_THAT(outcome.output, testing::AllOf(StartsWith("// The color map"), testing::EndsWith("}\n")));
  EXPECT_THAT(outcome.errors, StartsWith("cellsmith: warning: GLSL ES 1.00 (WebGL 1) uses the float hash"));
}

TEST_F(ShaderCommand, WritesForEnginesAndTakesAPrefix) {
  EXPECT_THAT(cellsmith({"shader", input_, "-o", "-", "--dialect", "godot"}).output, HasSubstr("shader_type spatial;"));
  EXPECT_THAT(cellsmith({"shader", input_, "-o", "-", "--dialect", "hlsl", "--prefix", "hills"}).output,
              HasSubstr("void hills_unity_float("));
  const Outcome slip = cellsmith({"shader", input_, "-o", output_, "--dialect", "es300", "--prefix", "my hills"});
  EXPECT_EQ(slip.status, 2);
  EXPECT_THAT(slip.errors, HasSubstr("--prefix: "));
  EXPECT_EQ(contents_of(output_), "old");
}

TEST_F(ShaderCommand, TakesTheDialectFromAnExtensionThatTellsIt) {
  for (const auto& [name, sign] :
       {std::pair{"a.gdshader", "shader_type"}, {"a.USH", "_unreal("}, {"a.html", "<canvas"}}) {
    EXPECT_EQ(cellsmith({"shader", input_, "-o", folder_ / name, "--set", "hash=float"}).errors, "");
    EXPECT_THAT(contents_of(folder_ / name), HasSubstr(sign));
  }
  const Outcome untold = cellsmith({"shader", input_, "-o", output_});
  EXPECT_EQ(untold.status, 2);
  EXPECT_THAT(untold.errors, HasSubstr("--dialect is required"));
  EXPECT_THAT(cellsmith({"shader", input_, "-o", "-", "--dialect", "Unity"}).errors, HasSubstr("use hlsl"));
}

TEST_F(ShaderCommand, WarnsOfAnotherKindsExtensionAndRefusesAnImages) {
  const auto errors = [&](const char* name, const char* option, const char* value) {
    return cellsmith({"shader", input_, "-o", folder_ / name, option, value}).errors;
  };
  EXPECT_THAT(errors("a.gdshader", "--prefix", "a"), testing::EndsWith("in .gdshaderinc\n"));
  EXPECT_THAT(errors("a.gdshaderinc", "--dialect", "godot"), testing::EndsWith("in .gdshader\n"));
  EXPECT_THAT(errors("a.gdshader", "--dialect", "hlsl"), HasSubstr("warning: a .gdshader file is not for HLSL"));
  EXPECT_THAT(errors("a.frag", "--dialect", "godot"), HasSubstr("warning: a .frag file"));
  EXPECT_EQ(errors("a.gdshaderinc", "--prefix", "a"), "");
  for (const char* name : {"a.png", "a.JPEG", "a.gif", "a.dds"}) {
    folder_.write(name, "old");
    EXPECT_THAT(errors(name, "--dialect", "hlsl"), HasSubstr("is an image"));
    EXPECT_EQ(contents_of(folder_ / name), "old");
  }
}

TEST_F(ShaderCommand, LeavesTheFileAloneWhenItRefuses) {
  const Outcome occlusion = cellsmith({"shader", input_, "-o", output_, "--dialect", "es300", "--map", "ao"});
  EXPECT_EQ(occlusion.status, 1);
  EXPECT_THAT(occlusion.errors, HasSubstr("the ao map"));
  const Outcome slip = cellsmith({"shader", input_, "-o", output_, "--dialect", "glsl33"});
  EXPECT_EQ(slip.status, 2);
  EXPECT_THAT(slip.errors, HasSubstr("glsl330"));
  EXPECT_EQ(contents_of(output_), "old");
}

TEST_F(ShaderCommand, DoesNotWriteOverItsInput) {
  const std::string before = contents_of(input_);
  const Outcome outcome = cellsmith({"shader", input_, "-o", folder_ / "." / "in.cellsmith", "--dialect", "es300"});
  EXPECT_EQ(outcome.status, 2);
  EXPECT_EQ(contents_of(input_), before);
}

}  // namespace
}  // namespace cellsmith::test
