// The user's own GLSL files: what is read from them, what they include, and how documents name them.
#include <gmock/gmock.h>
#include <sys/stat.h>

#include "cellsmith/document/limits.hpp"
#include "cellsmith/document/presets.hpp"
#include "cellsmith/document/validate.hpp"
#include "document/edits.hpp"
#include "glsl/library/user_files.hpp"
#include "support/documents.hpp"
#include "support/files.hpp"

namespace cellsmith::test {
namespace {

namespace fs = std::filesystem;
using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

class UserShader : public testing::Test {
 protected:
  const Operator& described(std::string_view declarations, const std::string& name = "a.frag") {
    library = ShaderLibrary();
    return library.catalog().source(folder.write(name, std::string(declarations) + "\nvoid main() {}\n").string());
  }

  static std::string fault_in(const Operator& shader) { return shader.file->fault.value_or(Diagnostic()).message(); }
  std::string fault_of(std::string_view declarations) { return fault_in(described(declarations)); }

  ScratchFolder folder;
  ShaderLibrary library;
};

TEST_F(UserShader, UniformsOfEveryTypeBecomeParameters) {
  const Operator& shader = described(R"(
uniform highp float a, b = -2.5e1;
uniform int count = 3; uniform bool on = true;
layout(location = 4) uniform vec2 shift = vec2(.5);
uniform ivec2 steps;
uniform vec3 light = vec3(1, -2., 3);
uniform vec4 u_color;
uniform sampler2D photo, unread;
vec4 f() { return texture(photo, shift); }
uniform float u_time;
/* uniform float hidden; */ // uniform float also_hidden;)");
  EXPECT_EQ(shader.complete(), (Settings{{"a", 0.0},
                                         {"b", -25.0},
                                         {"count", 3},
                                         {"on", true},
                                         {"shift", glm::dvec2(0.5)},
                                         {"steps", glm::ivec2(0)},
                                         {"light", vector_value({1, -2, 3, 0}, 3)},
                                         {"u_color", vector_value({0, 0, 0, 1}, 4)},
                                         {"photo", ""},
                                         {"photo_filter", "auto"},
                                         {"photo_wrap", "auto"}}));
  EXPECT_EQ(shader.parameters.at(1).slider, (Interval{-50, 50}));
  EXPECT_EQ(shader.parameters.at(6).form, Form::vector);
  EXPECT_EQ(shader.parameters.at(7).form, Form::color);
  EXPECT_EQ(shader.parameters.at(8).form, Form::image);
  EXPECT_FALSE(shader.timed);
  EXPECT_THAT(shader.warnings, ElementsAre());
}

TEST_F(UserShader, CommentsTakeTheSameTagsAsBuiltInSources) {
  const Operator& shader = described(R"(// Mine. @author someone

// How large.
uniform float size;  // @range 1 9 @default 4
// @choice calm Little.
// @choice wild Much.
uniform int mood = 1;
uniform vec3 ink;  /* @default #ff0000 */
uniform float slip;  // @rnage 0 1
uniform mat3 turn;
// By @someone.
uniform bool on; uniform int n;  // @default 3)");
  EXPECT_EQ(shader.help, "Mine.");
  EXPECT_EQ(shader.parameters.at(0).help, "How large.");
  EXPECT_EQ(shader.parameters.at(0).range, (Interval{1, 9}));
  EXPECT_EQ(shader.complete(), (Settings{{"size", 4.0},
                                         {"mood", "wild"},
                                         {"ink", vector_value({1, 0, 0, 0}, 3)},
                                         {"slip", 0.0},
                                         {"on", false},
                                         {"n", 3}}));
  EXPECT_THAT(shader.warnings, ElementsAre(HasSubstr("a.frag:9: unknown tag \"rnage\""), HasSubstr("a.frag:10: turn")));
  EXPECT_THAT(fault_of("\nuniform float a;  // @range 1 0"), HasSubstr("a.frag:2: a range runs"));
}

TEST_F(UserShader, OnlyWhatACompilerWouldSeeCounts) {
  folder.write("b.glsl", "uniform float from_b;");
  EXPECT_EQ(described(R"(#ifdef FAST
#include "absent.glsl"
#include "b.glsl"
uniform float k;  // @default 0.25
#else
uniform int k;  // @default 3
#endif
#include "b.glsl")")
                .complete(),
            (Settings{{"k", 3}, {"from_b", 0.0}}));
}

TEST_F(UserShader, AlphaCountsUnlessItIsAlwaysOne) {
  const auto translucent = [&](std::string_view body) {
    return described(fmt::format("void f() {{ {} }}", body)).translucent;
  };
  EXPECT_FALSE(translucent("gl_FragColor = vec4(mix(a, b, 0.5), 1.);"));
  for (const char* body : {"gl_FragColor = vec4(a, 0.5);", "gl_FragColor = vec4(a, 1.0) * max(b, 1.0);",
                           "gl_FragColor = vec4(a, 1.0); gl_FragColor.a = b;", "gl_FragColor = vec4(a, 1.0); discard;"})
    EXPECT_TRUE(translucent(body)) << body;
}

TEST_F(UserShader, OneThatMakesAnInputOfItsOutputStillHasAnOutput) {
  EXPECT_THAT(described("uniform vec4 gl_FragColor;").file->supplied,
              testing::Contains(testing::Field(&Supplied::role, Supplied::Role::output)));
}

TEST_F(UserShader, WhatIsLeftOpenIsBlamedWhereItOpens) {
  EXPECT_THAT(fault_of("\n/* open"), HasSubstr("a.frag:2: this comment is never closed"));
  EXPECT_THAT(fault_of("\nvoid f() {\n"), HasSubstr("a.frag:2: this brace is never closed"));
  EXPECT_THAT(fault_of("// é\nfloat\xC2\xA0x;"), HasSubstr("a.frag:2: outside comments, GLSL takes only ASCII"));
  EXPECT_THAT(fault_of("#if 1"), HasSubstr("a.frag:2: the file ends within an #if"));
}

TEST_F(UserShader, AVariableTooLargeToZeroIsRefusedAtItsLine) {
  EXPECT_EQ(fault_of("float fits[16384]; uniform float given[20000];"), fault_of(""));
  for (const char* large : {"\nfloat a[16385];", "const int N = 1 << 30; void f() {\nvec4 small, a[N]; }",
                            "struct Row { float x[100], y[100]; }; struct Rows { Row all[100]; };\nRows a;"})
    EXPECT_THAT(fault_of(large), HasSubstr("a.frag:2: a has more than the limit of 16384 elements")) << large;
}

TEST_F(UserShader, IncludesAreFoundBesideTheFileAndThenInTheLibrary) {
  folder.write("parts/b.glsl", "#include \"../c.glsl\"\nuniform float from_b;");
  folder.write("c.glsl", "// c");
  folder.write("turn.glsl", "// mine");
  const Operator& shader = described(R"(#include "parts\b.glsl"
# include <c.glsl>
/*
#include "absent.glsl"
*/
#include "turn.glsl"
#include "cellsmith/lib/color.glsl")");
  EXPECT_THAT(shader.file->files, ElementsAre(folder / "a.frag", folder / "c.glsl", folder / "parts/b.glsl",
                                              folder / "turn.glsl", "lib/color.glsl"));
  EXPECT_TRUE(shader.complete().contains("from_b"));
}

TEST_F(UserShader, AFaultyIncludeNamesTheChainOfFiles) {
  const auto chain = [&](const std::string& fault) {
    return AllOf(HasSubstr("b.glsl:2: "), HasSubstr(fault),
                 HasSubstr("\n    included from " + (folder / "a.frag:1").string()));
  };
  const auto including = [&](const std::string& name) {
    folder.write("b.glsl", "\n#include \"" + name + "\"");
    return fault_of("#include \"b.glsl\"");
  };
  EXPECT_THAT(including("absent.glsl"), chain("cannot find \"absent.glsl\""));
  EXPECT_THAT(including("a.frag"), chain("circle"));
  fs::create_symlink("b.glsl", folder / "again.glsl");
  EXPECT_THAT(including("again.glsl"), chain("circle"));

  folder.write("notes.txt", "private");
  fs::create_symlink("notes.txt", folder / "link.glsl");
  for (const char* name : {"notes.txt", "link.glsl"}) EXPECT_THAT(including(name), chain("is not a shader file"));
  mkfifo((folder / "pipe.glsl").c_str(), 0600);
  fs::create_directory(folder / "folder.glsl");
  for (const char* name : {"pipe.glsl", "folder.glsl"}) EXPECT_THAT(including(name), chain("not an ordinary file"));
  folder.write("wide.glsl", std::string("\xFF\xFEv\0o\0", 6));
  EXPECT_THAT(including("wide.glsl"), chain("UTF-16"));
  folder.write("large.glsl", std::string(limits::file_bytes + 1, ' '));
  EXPECT_THAT(including("large.glsl"), chain("limit of 1024 KiB"));
}

TEST_F(UserShader, IncludesPastTheLimitsAreRefused) {
  for (size_t i = 0; i <= limits::include_depth; ++i)
    folder.write(fmt::format("{}.glsl", i), fmt::format("#include \"{}.glsl\"", i + 1));
  EXPECT_THAT(fault_of("#include \"0.glsl\""), HasSubstr("deeper than the limit of 32"));
  folder.write("long.glsl", std::string(limits::shader_lines, '\n'));
  EXPECT_THAT(fault_of("#include \"long.glsl\""), HasSubstr("limit of 100000 lines"));
}

TEST_F(UserShader, AFileThatBreaksOrVanishesKeepsItsParameters) {
  const std::string path = described("uniform float a;").name;
  const auto reloaded = [&] {
    ShaderLibrary next;
    next.keep_operators_of(library);
    library = next;
    return library.catalog().source(path);
  };
  folder.write("a.frag", "#include \"absent.glsl\"");
  EXPECT_TRUE(reloaded().complete().contains("a"));
  EXPECT_TRUE(library.user_files().stamps().contains(folder / "absent.glsl"));
  fs::remove(path);
  EXPECT_THAT(fault_in(reloaded()), HasSubstr("cannot read"));
  EXPECT_TRUE(reloaded().complete().contains("a"));
  EXPECT_THAT(error_of([&] { ShaderLibrary().catalog().source(path); }), HasSubstr("cannot read"));
}

TEST_F(UserShader, PathsInADocumentAreRelativeToItWhereverItIsSavedOrMoved) {
  const std::string shader =
      described("uniform sampler2D photo; uniform vec3 tint; vec4 c = texture(photo, tint.xy);", "one/glsl/my é.frag")
          .name;
  const Catalog& known = library.catalog();
  const Document document =
      with_assignments(load_input(shader, known),
                       std::vector{"photo=" + (folder / "one/p.png").string(), std::string("tint=0.1,0.2,3")}, known);
  fs::create_directories(folder / "one/work");
  save_document(document, folder / "one/work/d.cellsmith", known);
  EXPECT_THAT(contents_of(folder / "one/work/d.cellsmith"),
              AllOf(HasSubstr(R"("source": "../glsl/my é.frag")"), HasSubstr(R"("photo": "../p.png")"),
                    HasSubstr(R"("tint": [0.1, 0.2, 3])"), Not(HasSubstr(folder.path().string()))));
  EXPECT_EQ(load_document(folder / "one/work/d.cellsmith", known), document);

  fs::rename(folder / "one", folder / "two");
  fs::create_directory_symlink("two/work", folder / "link");
  const Noise moved = load_document(folder / "link/d.cellsmith", known).layers.at(0).noise;
  EXPECT_EQ(moved.source, folder / "two/glsl/my é.frag");
  EXPECT_EQ(moved.params.at("photo"), Value((folder / "two/p.png").string()));
}

TEST_F(UserShader, ADocumentOutlivesAnEditToItsShaderAndSaysWhatWasLost) {
  described("uniform float kept, narrowed;  // @range 0 1\nuniform sampler2D photo; vec4 c = texture(photo, vec2(0));");
  const auto file = folder.write(
      "d.cellsmith", text_with(R"({"source": "a.frag", "params": {"kept": 0.5, "narrowed": 7, "gone": 1}})"));
  const Document document = load_document(file, library.catalog());
  EXPECT_EQ(document.layers.at(0).noise.params.at("kept"), Value(0.5));
  EXPECT_THAT(warnings_of(document, library.catalog()),
              ElementsAre(HasSubstr("\"gone\""), HasSubstr("narrowed does not take"), HasSubstr("photo has no image")));
}

TEST_F(UserShader, ASaveKeepsTheValuesThatASlipInTheShaderHides) {
  const std::string sound =
      "uniform float gain, far; uniform vec3 tint; uniform sampler2D s; vec4 c = texture(s, tint.xy);";
  described(sound);
  const auto file = folder.write("d.cellsmith", text_with(R"({"source": "a.frag",
      "params": {"gain": 1.7, "far": 9, "tint": [0.5, 1, 2], "s": "p.png"}})"));
  const Document original = load_document(file, library.catalog());

  described("uniform flaot gain;\nuniform float far;  // @range 0 1\nuniform vec3 tnit;");
  const ShaderLibrary slipped = library;
  described(sound);
  // As it was open while the shader was edited, and as it is opened afterwards.
  for (const Document& document : {original, load_document(file, slipped.catalog())}) {
    save_document(document, folder / "saved.cellsmith", slipped.catalog());
    EXPECT_EQ(load_document(folder / "saved.cellsmith", library.catalog()).layers.at(0).noise.params,
              original.layers.at(0).noise.params);
  }
}

TEST_F(UserShader, ASingleBackslashInItsPathIsNamedAsTheCause) {
  EXPECT_THAT(error_of([&] { document_with(R"({"source": "sub\new.frag"})", library.catalog()); }),
              AllOf(HasSubstr("layers.0.source: "), HasSubstr("backslash"), Not(HasSubstr("\n"))));
}

TEST_F(UserShader, AFaultIsGivenAsItsFileLineAndWords) {
  folder.write("b: 1.glsl", "\n\n#include \"absent.glsl\"");
  EXPECT_EQ(described("\n#include \"b: 1.glsl\"").file->fault,
            (Diagnostic{folder / "b: 1.glsl",
                        3,
                        "cannot find \"absent.glsl\" beside it, on the include path or in Cellsmith's library",
                        "",
                        {{folder / "a.frag", 2}}}));
}

TEST_F(UserShader, ValidatingADocumentReadsNoFile) {
  const Document document{
      .layers{{.noise{.source = folder / "a.frag"}, .warp = Warp{.noise{.source = folder / "b.glsl"}}}}};
  validate(document, library.catalog());
  EXPECT_THAT(library.user_files().stamps(), testing::IsEmpty());
}

class MovedShader : public UserShader {
 protected:
  void SetUp() override { library.user_files().stand_in_for_missing(); }

  /// Checks that `noise` has the document's values once the shader is at `name`.
  void expect_values_with(Noise noise, const std::string& name) {
    const auto shader =
        folder.write(name, R"(uniform float k; uniform int n; uniform vec3 tint; uniform sampler2D photo;
        // @choice calm @choice wild
        uniform int mood;
        void main() { gl_FragColor = texture2D(photo, vec2(k)); })");
    const ShaderLibrary later = library.afresh();
    const Settings wanted{{"k", 0.25},
                          {"n", 3},
                          {"tint", vector_value({1, 0, 0, 0}, 3)},
                          {"photo", (folder / "p.png").string()},
                          {"photo_filter", "auto"},
                          {"photo_wrap", "auto"},
                          {"mood", "wild"}};
    EXPECT_EQ(values_of(noise, later.catalog().source(shader.string())), wanted);
    set_source(noise, later.catalog().source(shader.string()));
    EXPECT_EQ(noise.params, wanted);
    EXPECT_THAT(noise.unclaimed, testing::IsEmpty());
  }

  const fs::path file = folder.write("d.cellsmith", text_with(R"({"name": "mine", "source": "gone.frag",
      "params": {"k": 0.25, "n": 3, "tint": "#f00", "photo": "p.png", "mood": "wild"}},
      {"source": "perlin", "mask": "mine", "warp": {"source": "gone.frag"}})"));
};

TEST_F(MovedShader, LeavesADocumentThatOpensAndKeepsItsValues) {
  const Document document = load_document(file, library.catalog());
  EXPECT_TRUE(library.catalog().source(document.layers.at(0).noise.source).missing);
  expect_values_with(document.layers.at(0).noise, "elsewhere/found.frag");
  expect_values_with(document.layers.at(0).noise, "gone.frag");
}

TEST_F(MovedShader, LosesNothingWhenTheDocumentIsSavedElsewhere) {
  const Document document = load_document(file, library.catalog());
  fs::create_directory(folder / "inner");
  save_document(document, folder / "inner/d.cellsmith", library.catalog());
  EXPECT_THAT(contents_of(folder / "inner/d.cellsmith"), HasSubstr(R"("photo": "../p.png")"));
  EXPECT_EQ(load_document(folder / "inner/d.cellsmith", library.catalog()), document);
  EXPECT_EQ(parse_document(to_json(document, library.catalog()), "autosave", library.catalog()), document);
}

TEST_F(MovedShader, IsLikeOneWhoseIncludeHasMoved) {
  folder.write("gone.frag", "#include \"uniforms.glsl\"\nvoid main() {}");
  save_document(load_document(file, library.catalog()), file, library.catalog());
  expect_values_with(load_document(file, library.catalog()).layers.at(0).noise, "uniforms.glsl");
}

TEST_F(MovedShader, LeavesTheOtherLayersToDraw) {
  const Document rest = without_noises(load_document(file, library.catalog()), [&](const Noise& noise) {
    return library.catalog().source(noise.source).missing;
  });
  EXPECT_FALSE(rest.layers.at(0).visible);
  EXPECT_EQ(rest.layers.at(0).noise.source, "flat");
  EXPECT_TRUE(rest.layers.at(1).visible);
  EXPECT_EQ(rest.layers.at(1).warp, std::nullopt);
}

TEST_F(MovedShader, DoesNotOpenByItself) {
  EXPECT_THAT(error_of([&] { load_input(folder / "gone.frag", library.catalog()); }), HasSubstr("cannot read"));
}

TEST_F(UserShader, AssignmentsReachAUniformByItsNameAndAreStrict) {
  const Document document =
      load_input(described("uniform float seed, type; uniform vec4 tint;").name, library.catalog());
  const auto set = [&](const std::string& assignment) {
    return with_assignments(document, std::vector{assignment}, library.catalog());
  };
  EXPECT_EQ(set("seed=2.5").layers[0].noise.params.at("seed"), Value(2.5));
  EXPECT_EQ(set("type=2"), set("layers.0.params.type=2"));
  EXPECT_EQ(set("tint=#ff0000"), set("tint=1,0,0"));
  EXPECT_EQ(set("tint=.5, 1.,0"), set("tint=[0.5, 1, 0]"));
  EXPECT_EQ(set("loop=2").loop, 2);
  EXPECT_THAT(error_of([&] { set("tnit=1"); }), HasSubstr("did you mean \"tint\""));
  EXPECT_THAT(error_of([&] { set("tint=1,2"); }), HasSubstr("a list of 4 numbers"));
}

}  // namespace
}  // namespace cellsmith::test
