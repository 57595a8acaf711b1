#include "glsl/import/imported_shader.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>

#include "base/fail.hpp"
#include "glsl/import/conventions.hpp"
#include "glsl/library/comment.hpp"
#include "glsl/text/tokens.hpp"

namespace cellsmith {
namespace {

using Role = Supplied::Role;

constexpr std::string_view marker = "#pragma guest ";

SourceLine last_line_of(const std::string& file, const Listing& listing) {
  const auto last =
      std::find_if(listing.rbegin(), listing.rend(), [&](const SourceLine& line) { return line.file == file; });
  return last == listing.rend() ? SourceLine{file, 1} : *last;
}

class Translator {
 public:
  Translator(const Operator& described, int number, const Names& taken)
      : described_(described),
        source_(*described.file),
        number_(number),
        text_(text_of(source_.listing)),
        tokens_(tokenize(text_)),
        ends_(last_line_of(described.name, source_.listing)) {
    choose_names(taken);
  }

  Guest translate() {
    declare_supplied();
    declare_what_it_lacks();
    guest_.text += rewritten(tokens_, source_.dropped_tokens);
    guest_.origins.insert(guest_.origins.end(), source_.listing.begin(), source_.listing.end());
    write_start();
    if (described_.picture) write_draw();
    write_entries();
    return guest_;
  }

 private:
  void choose_names(const Names& taken) {
    const bool old = source_.version < 130;
    for (const Declaration& declaration : declarations_in(tokens_)) {
      for (const std::string_view name : declaration.names) {
        declared_.emplace(name);
        if (taken.contains(name) || (old && is_later_function(name))) renamed_.emplace(name);
      }
    }
    for (const Supplied& variable : source_.supplied) renamed_.insert(variable.name);
    for (const Token& token : tokens_) {
      if (token.kind != Token::Kind::word) continue;
      const std::string_view name = token.text;
      if (lacks(name) || name == "main" || name == "mainImage" || (old && is_later_keyword(name)))
        renamed_.emplace(name);
    }
  }

  /// Whether its own version of GLSL would have defined this.
  bool lacks(std::string_view name) const { return legacy_function(name) || (described_.picture && name == "dFdy"); }

  std::string own(std::string_view name) const {
    return renamed_.contains(name) || name.starts_with("cellsmith_") ? guest_variable(number_, name)
                                                                     : std::string(name);
  }

  std::string output() const {
    const auto first = std::ranges::find(source_.supplied, Role::output, &Supplied::role);
    return own(first->name) + (first->length > 0 ? "[0]" : "");
  }

  std::string word(std::string_view name) const {
    // The other layers of this pixel are still to be drawn.
    return described_.picture && name == "discard" ? own("cellsmith_kept") + " = 0.0" : own(name);
  }

  /// Swizzles and the members of structs keep their names.
  std::string rewritten(std::span<const Token> tokens, const std::set<size_t>& dropped = {}) const {
    std::vector<const Token*> code = code_in(tokens);
    std::string text;
    bool in_struct = false;
    size_t at = 0;
    for (const Token& token : tokens) {
      if (token.is_code()) ++at;
      if (dropped.contains(&token - tokens.data())) continue;
      in_struct = token.text == "struct" || (in_struct && token.text != "}");
      const bool selected = at > 1 && code[at - 2]->text == ".";
      const bool member = in_struct && at < code.size() && code[at]->text.find_first_of(";,[") == 0;
      const bool kept = (selected || member) && !is_later_keyword(token.text);
      text += token.kind == Token::Kind::word && !kept ? word(token.text) : std::string(token.text);
    }
    return text;
  }

  std::string rewritten(const std::string& code) const { return rewritten(tokenize(code)); }

  void add(const std::string& line) {
    guest_.text += line + "\n";
    guest_.origins.push_back(ends_);
  }

  static std::string brackets(const Supplied& variable) {
    return variable.length > 0 ? fmt::format("[{}]", variable.length) : "";
  }

  void declare_supplied() {
    for (const Supplied& variable : source_.supplied) {
      add(fmt::format("{}{} {}{};", variable.role == Role::sampler ? "uniform " : "", variable.type, own(variable.name),
                      brackets(variable)));
    }
    if (!described_.picture) return;
    add(rewritten("vec2 cellsmith_size, cellsmith_pixel, cellsmith_mouse;"));
    add(rewritten("float cellsmith_time, cellsmith_kept;"));
  }

  void declare_what_it_lacks() {
    for (const std::string& name : renamed_) {
      if (!lacks(name) || declared_.contains(name)) continue;
      if (const std::optional<std::string_view> definition = legacy_function(name)) {
        add(fmt::format(fmt::runtime(*definition), own(name)));
      } else {
        // Rows are drawn from the top down, and a shader counts them from the bottom up.
        add(fmt::format("#define {}(x) (-dFdy(x))", own(name)));
      }
    }
  }

  /// It may run many times for one pixel, as octaves or warps, and each run starts afresh.
  void write_start() {
    add(fmt::format("void {}() {{", own("cellsmith_start")));
    if (renamed_.contains("cellsmith_pointer")) {
      add(rewritten("  cellsmith_mouse = cellsmith_pointer * cellsmith_size;"));
    } else if (described_.picture) {
      add(rewritten("  cellsmith_mouse = vec2(0.0);"));
    }
    for (const Supplied& variable : source_.supplied) {
      if (variable.role != Role::given) continue;
      const bool known = described_.picture || variable.from.find("cellsmith_") == std::string::npos;
      add(fmt::format("  {} = {}{}({});", own(variable.name), variable.type, brackets(variable),
                      known ? rewritten(variable.from) : "0.0"));
    }
    for (const SourceLine& statement : source_.restarts) {
      add("  " + rewritten(statement.text));
      guest_.origins.back() = statement;
    }
    add("}");
  }

  void write_draw() {
    const Supplied& first = *std::ranges::find(source_.supplied, Role::output, &Supplied::role);
    const int channels = component_count(first.type);
    add(fmt::format("vec4 {}() {{", own("cellsmith_draw")));
    add(rewritten("  cellsmith_kept = 1.0;"));
    add(fmt::format("  {} = {}(0.0);", output(), first.type));
    if (source_.entry == "main") {
      add(rewritten("  main();"));
      const char* rest = channels == 4   ? ""
                         : channels == 3 ? ", 1.0"
                         : channels == 2 ? ", 0.0, 1.0"
                                         : ", 0.0, 0.0, 1.0";
      add(fmt::format("  return {} * vec4({}{});", own("cellsmith_kept"), output(), rest));
    } else {
      add(rewritten("  vec4 cellsmith_color = vec4(0.0);"));
      add(rewritten("  mainImage(cellsmith_color, cellsmith_pixel);"));
      add(rewritten("  return cellsmith_kept * cellsmith_color;"));
    }
    add("}");
  }

  void write_entries() {
    const std::string entry = guest_entry(number_);
    add(fmt::format("Noise {}_noise(vec2 p, Grid grid) {{", entry));
    if (described_.picture)
      add(fmt::format("  {} = picture_place(p, grid, {});", own("cellsmith_pixel"), own("cellsmith_size")));
    add(fmt::format("  {}();", own("cellsmith_start")));
    if (described_.picture) {
      add(fmt::format("  return picture_noise({}(), {});", own("cellsmith_draw"), described_.translucent));
    } else {
      add(fmt::format("  return {}(p, grid);", own(source_.entry + "_noise")));
    }
    add("}");
    if (!described_.has_points) return;
    add(fmt::format("vec3 {}_point(vec2 cell, Grid grid) {{", entry));
    add(fmt::format("  {}();", own("cellsmith_start")));
    add(fmt::format("  return {}(cell, grid);", own(source_.entry + "_point")));
    add("}");
  }

  const Operator& described_;
  const UserSource& source_;
  int number_;
  std::string text_;
  std::vector<Token> tokens_;
  SourceLine ends_;  ///< A fault in what is added comes of something that the file left open.
  Names declared_;
  Names renamed_;
  Guest guest_;
};

}  // namespace

std::string guest_marker(const std::string& path) {
  std::string line(marker);
  for (const char byte : path) line += fmt::format("{:02x}", static_cast<unsigned char>(byte));
  return line;
}

std::optional<std::string> read_guest_marker(std::string_view line) {
  if (!line.starts_with(marker)) return std::nullopt;
  std::string path;
  for (size_t at = marker.size(); at + 1 < line.size(); at += 2) {
    unsigned char byte = 0;
    std::from_chars(&line[at], &line[at] + 2, byte, 16);
    path += static_cast<char>(byte);
  }
  return path;
}

std::string guest_variable(int number, std::string_view name) { return fmt::format("file{}_{}", number, name); }

std::string guest_entry(int number) { return fmt::format("file_{}", number); }

Guest translate_guest(const Operator& source, int number, const Names& taken) {
  if (source.file->fault) throw ShaderError(*source.file->fault);
  return Translator(source, number, taken).translate();
}

std::string with_own_names(std::string message, int guests) {
  for (int number = 0; number < guests; ++number) {
    const std::string prefix = guest_variable(number, "");
    for (size_t at = message.find(prefix); at != std::string::npos; at = message.find(prefix, at))
      message.erase(at, prefix.size());
  }
  return message;
}

}  // namespace cellsmith
