#include "glsl/import/shader_interface.hpp"

#include <algorithm>
#include <utility>

#include "base/fail.hpp"
#include "base/words.hpp"
#include "cellsmith/document/limits.hpp"
#include "glsl/import/built_in_names.hpp"
#include "glsl/import/conventions.hpp"
#include "glsl/import/tags.hpp"
#include "glsl/import/user_uniform.hpp"
#include "glsl/import/zeroing.hpp"
#include "glsl/text/numbers.hpp"

namespace cellsmith {
namespace {

using Role = Supplied::Role;

/// Structs that each hold two of the last have any number of parts.
constexpr int most_parts_seen = 100000;

/// Whether the colour is only ever set as in "color = vec4(rgb, 1.0);".
bool always_opaque(Code code, std::string_view output) {
  for (auto at = code.begin(); at != code.end(); ++at) {
    if ((*at)->text == "discard") return false;
    if ((*at)->text != output || (at != code.begin() && at[-1]->text == "vec4")) continue;
    const auto end = std::ranges::find(at, code.end(), ";", &Token::text);
    if (end - at < 8 || at[1]->text != "=" || at[2]->text != "vec4") return false;
    int depth = 0;
    const auto closing =
        std::find_if(at + 3, end, [&](const Token* token) { return (depth += parenthesis_step(token->text)) == 0; });
    if (closing != end - 1 || end[-3]->text != "," || literal_value(end[-2]->text) != 1.0) return false;
  }
  return true;
}

/// Empty if it does not end so.
std::string_view without_suffix(std::string_view name, std::string_view suffix) {
  return name.substr(0, name.ends_with(suffix) ? name.size() - suffix.size() : 0);
}

/// Of an output. One that states none has 0.
double location_of(const Variables& variables) {
  const auto word = std::ranges::find(variables.qualifiers, "location", &Token::text);
  return variables.qualifiers.end() - word > 2 ? literal_value(word[2]->text).value_or(0) : 0;
}

/// The statement that gives a global variable its first value.
std::string first_assignment(const Variables& variables, const Declarator& one) {
  const std::string value = one_line(one.value);
  if (!value.starts_with('{')) return fmt::format("{} = {};", one.name->text, value);
  // A list in braces may stand only in a declaration.
  std::string brackets;
  for (const std::string& length : one.lengths) brackets += "[" + length + "]";
  return fmt::format("{{ {} cellsmith_first{} = {}; {} = cellsmith_first; }}", variables.type, brackets, value,
                     one.name->text);
}

class InterfaceReader {
 public:
  InterfaceReader(Operator& described, UserSource& source)
      : described_(described), source_(source), syntax_(text_of(source.listing)) {}

  void read() {
    attempt(0, [&] { describe_source(described_, opening_comment(source_.listing, described_.name)); });
    if (described_.whole_shader()) described_ = {.name = described_.name, .help = described_.help, .picture = true};
    source_.loops = !syntax_.loops.empty();
    source_.discards = std::ranges::count(syntax_.code, "discard", &Token::text) > 0;
    for (const Function& function : syntax_.functions) declared_.emplace(function.name->text);
    for (const Variables& variables : syntax_.variables) {
      if (variables.place == Variables::Place::global) read_global(variables);
    }
    if (described_.whole_shader()) {
      add_implied_inputs();
      const Supplied& output = *std::ranges::find(source_.supplied, Role::output, &Supplied::role);
      described_.translucent = output.type == "vec4" && !always_opaque(syntax_.code, output.name);
    }
    if (described_.parameters.size() > limits::uniforms) {
      described_.parameters.clear();
      source_.fault = {described_.name, 0, fmt::format("it has more than the limit of {} uniforms", limits::uniforms)};
    }
  }

 private:
  const SourceLine& line_of(const Token& token) const { return source_.listing[token.line - 1]; }

  /// Keeps the first fault, and goes on.
  template <class Step>
  void attempt(size_t line, Step step) {
    try {
      step();
    } catch (const Error& error) {
      if (!source_.fault) source_.fault = source_.listing[line].diagnostic(error.what());
    }
  }

  void warn(const Variables& variables, std::string_view message) {
    constexpr size_t most = 16;
    const SourceLine& line = line_of(*variables.code.front());
    if (source_.warnings.size() < most) source_.warnings.push_back({line.file, line.number, std::string(message)});
  }

  void drop(Code code) {
    for (const Token* token : code) source_.dropped_tokens.insert(token - syntax_.tokens.data());
  }

  /// False if it is supplied already.
  bool supply(Supplied variable) {
    if (!supplied_.insert(variable.name).second) return false;
    source_.supplied.push_back(std::move(variable));
    return true;
  }

  void read_global(const Variables& variables) {
    const std::string_view storage = variables.storage();
    if (among(storage, {"uniform", "in", "out"}) && try_to_supply(variables)) return;
    for (const Declarator& one : variables.each) declared_.emplace(one.name->text);
    if (storage == "uniform") return leave_uniforms(variables);
    if (storage == "buffer")
      attempt(variables.code.front()->line - 1, [] { fail("Cellsmith cannot fill a buffer block"); });
    if (storage == "in" || storage == "out") leave_varyings(variables);
    if (storage != "const") defer_values(variables);
  }

  /// Moves a global's first value out of its declaration, since the inputs that it may read are set only later.
  void defer_values(const Variables& variables) {
    for (const Declarator& one : variables.each) {
      SourceLine restart = line_of(*one.name);
      restart.text = one.value.empty() ? trim(zeroing_of(syntax_, variables, one)) : first_assignment(variables, one);
      if (!restart.text.empty()) source_.restarts.push_back(std::move(restart));
      // An array may take its length from its first value, which must then stay too.
      const bool sized = std::ranges::count(one.lengths, "") == 0;
      if (!one.value.empty() && sized) drop({one.value.data() - 1, one.value.size() + 1});
    }
  }

  /// Adds each sampler that a uniform is or holds. `path` leads from its name to the part in hand.
  void leave_blank(const std::string& name, const std::string& path, const Variables& variables,
                   std::span<const std::string> lengths) {
    if (source_.supplied.size() > limits::uniforms || ++parts_seen_ > most_parts_seen) return;
    if (!lengths.empty()) {
      const double length = std::min<double>(literal_value(lengths.front()).value_or(1), limits::images + 1);
      for (int i = 0; i < length; ++i) leave_blank(name, fmt::format("{}[{}]", path, i), variables, lengths.subspan(1));
    } else if (variables.structure) {
      for (const Variables& member : syntax_.structures[*variables.structure].members) {
        for (const Declarator& part : member.each)
          leave_blank(name, fmt::format("{}.{}", path, part.name->text), member, part.lengths);
      }
    } else if (variables.type.find("sampler") <= 1) {
      supplied_.insert(name);
      source_.supplied.push_back({.name = name, .role = Role::blank, .from = path, .declared = true});
    }
  }

  void leave_uniforms(const Variables& variables) {
    for (const Declarator& one : variables.each) {
      const std::string name(one.name->text);
      if (is_read(name)) leave_blank(name, "", variables, one.lengths);
      if (variables.structure || variables.type.find("sampler") > 1) {
        warn(variables, fmt::format("{} gets no control, because of its type or its first value", name));
      } else if (is_read(name)) {
        const std::string_view kind =
            unread_texture(name).value_or(one.lengths.empty() ? variables.type : "arrays of samplers");
        warn(variables, fmt::format("{} reads black: {}", name, unread_convention(kind)));
      }
    }
  }

  /// Arrays and structs become plain variables.
  void leave_varyings(const Variables& variables) {
    drop(variables.qualifiers);
    for (const Declarator& one : variables.each) {
      const std::string name(one.name->text);
      if (variables.storage() == "in") warn(variables, fmt::format("{} is not a vec2 UV, so it is 0", name));
      if (variables.storage() == "out" && location_of(variables) == 0 && is_plain_type(variables.type))
        supply(
            {.type = std::string(variables.type), .name = name, .role = Role::output, .length = 1, .declared = true});
    }
  }

  static bool can_supply(const Variables& variables, const Declarator& one, const Comment& comment) {
    if (variables.structure) return false;
    if (variables.storage() != "uniform") return one.lengths.empty() && is_plain_type(variables.type);
    if (!one.lengths.empty()) return comment.has("curve") || one.name->text == "iChannelResolution";
    return (variables.type == "sampler2D" || component_count(variables.type) > 0) && read_literals(one.value);
  }

  bool try_to_supply(const Variables& variables) {
    const size_t first = variables.code.front()->line - 1;
    const Token& last = *variables.code.back();
    const Token* const* next = std::to_address(variables.code.end());
    // Of several declarations on a line, the comments are about the last.
    const bool followed = next != std::to_address(syntax_.code.end()) && (*next)->line == last.line;
    const Comment comment = followed ? Comment() : comment_at(source_.listing, first, last.line - 1);
    if (!std::ranges::all_of(variables.each,
                             [&](const Declarator& one) { return can_supply(variables, one, comment); }) ||
        variables.each.empty())
      return false;
    drop(variables.code);
    for (const Declarator& one : variables.each) {
      Supplied variable{std::string(variables.type), std::string(one.name->text), Role::given};
      variable.read = is_read(variable.name);
      if (variables.storage() == "uniform") {
        attempt(first, [&] { read_uniform(variables, variable, one, comment); });
      } else {
        read_varying(variables, variable);
      }
    }
    return true;
  }

  /// Whatever it is called, a pair that comes from the vertex stage is taken to be the UV.
  void read_varying(const Variables& variables, Supplied variable) {
    const bool output = variables.storage() == "out";
    const bool uv = variable.type == "vec2" && described_.whole_shader();
    variable.from = uv ? "cellsmith_pixel / cellsmith_size" : "0";
    if (variable.name == "gl_FragCoord" && described_.whole_shader()) {
      variable.from = fmt::format("vec2(cellsmith_pixel.x, {}cellsmith_pixel.y){}, 0.5, 1.0",
                                  variables.has("origin_upper_left") ? "cellsmith_size.y - " : "",
                                  variables.has("pixel_center_integer") ? " - 0.5" : "");
    } else if (!output && variable.type != "vec2") {
      warn(variables, fmt::format("{} is not a vec2 UV, so it is 0", variable.name));
    }
    if (output && location_of(variables) == 0 && variable.name != "gl_FragDepth") variable.role = Role::output;
    supply(std::move(variable));
  }

  void read_uniform(const Variables& variables, Supplied variable, const Declarator& one, const Comment& comment) {
    if (variable.name == "iChannelResolution") return;
    if (variable.type == "sampler2D") {
      read_sampler_comment(comment, line_of(*one.name).text, source_.directives.samplers[variable.name]);
      if (variable.read) add_sampler(variable.name, comment.help);
      return;
    }
    if (const auto given = described_.whole_shader() ? given_input(variable.name, variable.type) : std::nullopt)
      return add_given(variable.name, variable.type, *given);
    if (const std::optional<std::string> sampler = measured_sampler(variable.name)) {
      variable.from = fmt::format("vec4(textureSize({}, 0), 1.0, 1.0)", *sampler);
      supply(std::move(variable));
      return;
    }
    if (const std::optional<std::string> macro = buffer_macro(without_suffix(variable.name, "Resolution"));
        macro && source_.directives.tested.contains(*macro)) {
      // This pass does not read that buffer, and so is most likely drawing it.
      return add_given(variable.name, variable.type, {.value = "vec4(cellsmith_size, 1.0, 1.0)"});
    }
    for (const Comment::Tag& tag : comment.tags) {
      // Only a word that is nearly a tag was meant as one.
      if (std::ranges::count(parameter_tags(), tag.name) == 0 && nearest_word(tag.name, parameter_tags()))
        warn(variables, unknown_word("tag", tag.name, parameter_tags()));
    }
    const std::string prefix = source_.entry + "_";
    const bool prefixed = !described_.whole_shader() && variable.name.starts_with(prefix);
    variable.role = Role::parameter;
    variable.from = variable.name.substr(prefixed ? prefix.size() : 0);
    variable.length = comment.has("curve") ? limits::curve_points : 0;
    Parameter parameter = describe_uniform(variable.from, variable.type,
                                           read_literals(one.value).value_or(std::vector<double>()), comment);
    if (supply(std::move(variable))) described_.parameters.push_back(std::move(parameter));
  }

  /// The sampler whose size a uniform such as "u_tex0Resolution" holds.
  std::optional<std::string> measured_sampler(std::string_view name) const {
    const auto found = std::ranges::find_if(source_.supplied, [&](const Supplied& other) {
      return other.role == Role::sampler && other.name == without_suffix(name, "Resolution");
    });
    return found == source_.supplied.end() ? std::nullopt : std::optional(found->name);
  }

  /// Boilerplate declares inputs whether or not it goes on to read them.
  bool is_read(std::string_view name) const {
    return implying_ || std::ranges::count(syntax_.tokens, name, &Token::text) > 1;
  }

  void add_sampler(const std::string& name, const std::string& help) {
    if (!supply({"sampler2D", name, Role::sampler, name})) return;
    if (const std::optional<std::string_view> unread = unread_texture(name))
      source_.warnings.push_back(
          {described_.name, 0, fmt::format("{} reads black: {}", name, unread_convention(*unread))});
    described_.parameters.push_back({.key = name,
                                     .help = help.empty() ? "The image that the shader reads." : help,
                                     .initial = std::string(),
                                     .form = Form::image});
  }

  void add_given(std::string_view name, std::string_view type, const GivenInput& given) {
    if (!supply({std::string(type), std::string(name), Role::given, std::string(given.value)})) return;
    if (!is_read(name)) return;
    if (given.timed) described_.timed = true;
    if (!given.pointed) return;
    if (!supply({"vec2", "cellsmith_pointer", Role::parameter, "mouse"})) return;
    described_.parameters.push_back({.key = "mouse",
                                     .help = "Where the pointer is, from 0, 0 at the lower left to 1, 1. In the "
                                             "editor, drag on the picture with the right button.",
                                     .initial = glm::dvec2(0)});
  }

  /// What Shadertoy and older versions of GLSL declare for a shader.
  void add_implied_inputs() {
    implying_ = true;
    bool measures_channels = false;
    for (const Token& token : syntax_.tokens) {
      if (token.kind != Token::Kind::word || declared_.contains(token.text)) continue;
      const std::optional<GivenInput> given = given_input(token.text);
      if (given && !given->implied_type.empty()) add_given(token.text, given->implied_type, *given);
      if (names_channel(token.text)) add_sampler(std::string(token.text), "");
      if (token.text == "gl_FragData") supply({"vec4", "gl_FragData", Role::output, "", 8});
      if (token.text == "gl_TexCoord")
        supply({"vec4", "gl_TexCoord", Role::given, "vec4(cellsmith_pixel / cellsmith_size, 0.0, 1.0)", 1});
      if (token.text == "iChannelTime") supply({"float", "iChannelTime", Role::given, "0.0, 0.0, 0.0, 0.0", 4});
      measures_channels = measures_channels || token.text == "iChannelResolution";
    }
    if (measures_channels) add_channel_sizes();
    if (std::ranges::count(source_.supplied, Role::output, &Supplied::role) == 0)
      supply({"vec4", supplied_.contains("gl_FragColor") ? "cellsmith_no_output" : "gl_FragColor", Role::output});
  }

  void add_channel_sizes() {
    // Shadertoy has four channels, and VS Code's extension ten.
    int count = 10;
    const auto channel = [](int number) { return fmt::format("iChannel{}", number); };
    while (count > 4 && !supplied_.contains(channel(count - 1))) --count;
    std::string sizes;
    for (int number = 0; number < count; ++number) {
      const std::string name = channel(number);
      const bool flat = supplied_.contains(name) && !declared_.contains(name);
      sizes += (number > 0 ? ", " : "") + (flat ? fmt::format("vec3(textureSize({}, 0), 1.0)", name) : "vec3(0.0)");
    }
    supply({"vec3", "iChannelResolution", Role::given, sizes, count});
  }

  Operator& described_;
  UserSource& source_;
  Syntax syntax_;
  Names supplied_;
  Names declared_;  ///< The globals that the shader looks after itself.
  bool implying_ = false;
  int parts_seen_ = 0;
};

}  // namespace

void read_interface(Operator& described, UserSource& source) { InterfaceReader(described, source).read(); }

}  // namespace cellsmith
