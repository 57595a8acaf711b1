#include "glsl/import/imported_shader.hpp"

#include <fmt/ranges.h>

#include <algorithm>

#include "base/fail.hpp"

namespace cellsmith {
namespace {

using Role = Supplied::Role;

SourceLine last_line_of(const std::string& file, const Listing& listing) {
  const auto last =
      std::find_if(listing.rbegin(), listing.rend(), [&](const SourceLine& line) { return line.file == file; });
  return last == listing.rend() ? SourceLine{file, 1} : *last;
}

class Importer {
 public:
  Importer(const Operator& described, int number, const Names& taken, ImportInto program)
      : described_(described),
        source_(*described.file),
        number_(number),
        program_(program),
        syntax_(text_of(source_.listing)),
        // A whole shader counts its rows from the bottom up, and a source from the top down.
        names_(source_, syntax_, {number, taken, described.whole_shader() == (program == ImportInto::pass), drawn()}),
        ends_(last_line_of(described.name, source_.listing)) {}

  ImportedShader rewrite() {
    declare_supplied();
    for (const std::string& definition : names_.definitions()) add(definition);
    imported_.text += own_text();
    imported_.origins.insert(imported_.origins.end(), source_.listing.begin(), source_.listing.end());
    write_start();
    if (described_.whole_shader()) write_draw();
    write_entries();
    imported_.own_names = names_.own_names();
    return imported_;
  }

 private:
  bool drawn() const { return program_ != ImportInto::standalone; }
  bool counts_turns() const { return drawn() && source_.loops; }
  std::string own(std::string_view name) const { return names_.own(name); }
  std::string rewritten(const std::string& code) const { return names_.renamed(code); }

  std::string own_text() const {
    TokenEdits edits;
    names_.rename(edits);
    for (const size_t index : source_.dropped_tokens) edits.drop(&syntax_.tokens[index]);
    for (const Token& token : syntax_.tokens) {
      // The other layers of this pixel are still to be drawn. So the shader goes on, but without its loops, and what
      // it yields is thrown away.
      if (token.text == "discard") edits.replace(&token, own("cellsmith_discarded") + " = true");
      // Some drivers refuse what is not ASCII even there.
      if (token.kind == Token::Kind::comment && drawn())
        edits.replace(&token, " " + std::string(std::ranges::count(token.text, '\n'), '\n'));
    }
    for (const LoopStatement& loop : syntax_.loops) guard(loop, edits);
    return edits.applied_to(syntax_.tokens);
  }

  void guard(const LoopStatement& loop, TokenEdits& edits) const {
    std::vector<std::string> stops;
    if (source_.discards) stops.push_back(own("cellsmith_discarded"));
    if (counts_turns()) stops.emplace_back("--cellsmith_turns_left < 0");
    if (stops.empty()) return;
    edits.put_before(loop.body.front(), fmt::format("{{ if ({}) break; ", fmt::join(stops, " || ")));
    edits.put_after(loop.body.back(), " }");
    if (!counts_turns()) return;
    edits.put_before(loop.code.front(), "{ int cellsmith_left_before = cellsmith_turns_left; ");
    edits.put_after(loop.code.back(), fmt::format(" cellsmith_end_loop({}, cellsmith_left_before); }}",
                                                  LoopMark{number_, loop.code.front()->line}.number()));
  }

  void add(const std::string& line) {
    imported_.text += line + "\n";
    imported_.origins.push_back(ends_);
  }

  static std::string brackets(const Supplied& variable) {
    return variable.length > 0 ? fmt::format("[{}]", variable.length) : "";
  }

  void declare_supplied() {
    for (const Supplied& variable : source_.supplied) {
      if (variable.declared) continue;
      add(fmt::format("{}{} {}{};", variable.role == Role::sampler ? "uniform " : "", variable.type, own(variable.name),
                      brackets(variable)));
    }
    if (source_.discards) add(rewritten("bool cellsmith_discarded;"));
    if (!described_.whole_shader()) return;
    add(rewritten("vec2 cellsmith_size, cellsmith_pixel, cellsmith_mouse;"));
    add(rewritten("float cellsmith_time;"));
    if (drawn()) add(rewritten("vec4 cellsmith_written;"));
  }

  /// It may run many times for one pixel, as octaves or warps, and each run starts afresh.
  void write_start() {
    add(fmt::format("void {}() {{", own("cellsmith_start")));
    if (counts_turns()) add(fmt::format("  cellsmith_begin_turns({});", source_.directives.loop_budget));
    if (source_.discards) add(rewritten("  cellsmith_discarded = false;"));
    if (std::ranges::count(source_.supplied, "cellsmith_pointer", &Supplied::name) > 0) {
      add(rewritten("  cellsmith_mouse = cellsmith_pointer * cellsmith_size;"));
    } else if (described_.whole_shader()) {
      add(rewritten("  cellsmith_mouse = vec2(0.0);"));
    }
    for (const Supplied& variable : source_.supplied) {
      if (variable.role != Role::given) continue;
      add(fmt::format("  {} = {}{}({});", own(variable.name), variable.type, brackets(variable),
                      rewritten(variable.from)));
    }
    for (const SourceLine& statement : source_.restarts) {
      add("  " + rewritten(statement.text));
      imported_.origins.back() = statement;
    }
    add("}");
  }

  /// `value`, or for a pixel that was discarded `otherwise`.
  std::string unless_discarded(const std::string& value, std::string_view otherwise) const {
    return source_.discards ? fmt::format("{} ? {} : {}", own("cellsmith_discarded"), otherwise, value) : value;
  }

  void write_draw() {
    const Supplied& first = *std::ranges::find(source_.supplied, Role::output, &Supplied::role);
    const std::string output = own(first.name) + (first.length > 0 ? "[0]" : "");
    add(fmt::format("vec4 {}() {{", own("cellsmith_draw")));
    add(fmt::format("  {} = {}(0.0);", output, first.type));
    std::string color = own("cellsmith_color");
    if (source_.entry == "main") {
      add(rewritten("  main();"));
      const char* rest = first.type.ends_with('4')   ? ""
                         : first.type.ends_with('3') ? ", 1.0"
                         : first.type.ends_with('2') ? ", 0.0, 1.0"
                                                     : ", 0.0, 0.0, 1.0";
      color = fmt::format("vec4({}{})", output, rest);
    } else {
      add(rewritten("  vec4 cellsmith_color = vec4(0.0);"));
      add(rewritten("  mainImage(cellsmith_color, cellsmith_pixel);"));
      if (source_.discards && program_ != ImportInto::buffer) add(rewritten("  cellsmith_color.a = 1.0;"));
    }
    add(fmt::format("  return {};", unless_discarded(color, "vec4(0.0)")));
    add("}");
  }

  /// Readies the shader to draw `p` in a copy of the picture, and returns the call that does.
  std::string draw_at(std::string_view copy, std::string_view indent) {
    add(fmt::format("{}{} = shader_pixel(p, {}, grid, {});", indent, own("cellsmith_pixel"), copy,
                    own("cellsmith_size")));
    add(fmt::format("{}{}();", indent, own("cellsmith_start")));
    return own("cellsmith_draw") + "()";
  }

  /// See shaders/passes/whole_shader.glsl.
  void draw_each_copy() {
    add("  vec2 met = copies_met(grid);");
    add("  vec4 color = vec4(0.0);");
    add("  for (int run = 0; run < 4; ++run) {");
    add("    vec2 copy = copy_in_run(p, float(run), met);");
    add(fmt::format("    vec4 drawn = {};", draw_at("copy", "    ")));
    add("    if (run == 0 || copy == floor(p)) color = drawn;");
    add("    if (float(run + 1) >= met.x * met.y) break;");
    add("  }");
  }

  /// Defines a way in to a function of a source's, under the name that the layer's code calls it by.
  void forward(std::string_view type, const std::string& suffix, std::string_view parameters) {
    add(fmt::format("{} {}{}({}) {{", type, imported_entry(number_), suffix, parameters));
    add(fmt::format("  {}();", own("cellsmith_start")));
    const std::string call = own(source_.entry + suffix) + "(p, grid)";
    if (source_.discards && type == "Noise") {
      add(fmt::format("  Noise noise = {};", call));
      add(fmt::format("  return {};", unless_discarded("noise", "Noise(0.0, 0.0, 0.5, 1.0)")));
    } else {
      add(fmt::format("  return {};", call));
    }
    add("}");
  }

  void write_source_entries() {
    if (!described_.only_solid) forward("Noise", "_noise", "vec2 p, Grid grid");
    if (described_.solid) forward("Noise", "_noise3", "vec3 p, Grid3 grid");
    if (described_.has_points && source_.flat_points) forward("vec3", "_point", "vec2 p, Grid grid");
    if (described_.has_points && source_.solid_points) forward("vec3", "_point3", "vec3 p, Grid3 grid");
  }

  void write_buffer_entry() {
    add(fmt::format("vec4 {}_pixel(vec2 pixel) {{", imported_entry(number_)));
    add(fmt::format("  {} = pixel;", own("cellsmith_pixel")));
    add(rewritten("  cellsmith_start();"));
    add(rewritten("  return cellsmith_draw();"));
    add("}");
  }

  void write_entries() {
    if (!described_.whole_shader()) return write_source_entries();
    if (program_ == ImportInto::buffer) return write_buffer_entry();
    add(fmt::format("Noise {}_noise(vec2 p, Grid grid) {{", imported_entry(number_)));
    if (described_.derivatives) {
      draw_each_copy();
    } else {
      add(fmt::format("  vec4 color = {};", draw_at("floor(p)", "  ")));
    }
    if (drawn()) add(fmt::format("  {} = color;", own("cellsmith_written")));
    add(fmt::format("  return pack_color(color, {});", described_.translucent));
    add("}");
  }

  const Operator& described_;
  const UserSource& source_;
  int number_;
  ImportInto program_;
  Syntax syntax_;
  Renaming names_;
  SourceLine ends_;  ///< A fault in what is added comes of something that the file left open.
  ImportedShader imported_;
};

}  // namespace

std::string imported_entry(int number) { return fmt::format("user_{}", number); }

ImportedShader import_shader(const Operator& source, int number, const Names& taken, ImportInto program) {
  if (source.file->fault) throw ShaderError(*source.file->fault);
  return Importer(source, number, taken, program).rewrite();
}

}  // namespace cellsmith
