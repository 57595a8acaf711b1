#include "glsl/import/shader_interface.hpp"

#include <algorithm>
#include <utility>

#include "base/fail.hpp"
#include "base/words.hpp"
#include "cellsmith/document/limits.hpp"
#include "glsl/import/conventions.hpp"
#include "glsl/import/user_uniform.hpp"
#include "glsl/import/variables.hpp"

namespace cellsmith {
namespace {

using Role = Supplied::Role;

/// Whether the colour is only ever set as in "color = vec4(rgb, 1.0);".
bool always_opaque(std::span<const Token> tokens, std::string_view output) {
  const std::vector<const Token*> code = code_in(tokens);
  for (auto at = code.begin(); at != code.end(); ++at) {
    if ((*at)->text == "discard") return false;
    if ((*at)->text != output || (at != code.begin() && at[-1]->text == "vec4")) continue;
    const auto end = std::ranges::find(at, code.end(), ";", &Token::text);
    if (end - at < 8 || at[1]->text != "=" || at[2]->text != "vec4") return false;
    int depth = 0;
    const auto closing =
        std::find_if(at + 3, end, [&](const Token* token) { return (depth += parenthesis_step(token->text)) == 0; });
    if (closing != end - 1 || end[-3]->text != "," || read_literals(end[-2]->text) != std::vector{1.0}) return false;
  }
  return true;
}

class InterfaceReader {
 public:
  InterfaceReader(Operator& described, UserSource& source)
      : described_(described), source_(source), text_(text_of(source.listing)), tokens_(tokenize(text_)) {}

  void read() {
    attempt(0, [&] { opening_comment(source_.listing, described_.name).describe(described_); });
    if (described_.whole_shader()) described_ = {.name = described_.name, .help = described_.help, .picture = true};
    for (const Declaration& declaration : declarations_in(tokens_)) read_declaration(declaration);
    if (described_.whole_shader()) {
      add_implied_inputs();
      const Supplied& output = *std::ranges::find(source_.supplied, Role::output, &Supplied::role);
      described_.translucent = output.type == "vec4" && !always_opaque(tokens_, output.name);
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

  void warn(const Declaration& declaration, std::string_view message) {
    constexpr size_t most = 16;
    const SourceLine& line = line_of(declaration.tokens.front());
    if (source_.warnings.size() < most) source_.warnings.push_back({line.file, line.number, std::string(message)});
  }

  void drop(const Declaration& declaration) {
    for (const Token& token : declaration.tokens) {
      if (token.is_code()) source_.dropped_tokens.insert(&token - tokens_.data());
    }
  }

  /// False if it is supplied already.
  bool supply(Supplied variable) {
    if (!supplied_.insert(variable.name).second) return false;
    source_.supplied.push_back(std::move(variable));
    return true;
  }

  void read_declaration(const Declaration& declaration) {
    const std::optional<Variables> variables = read_variables(declaration);
    const std::string_view first = declaration.tokens.front().text;
    if (first == "precision") return drop(declaration);
    if (variables && (variables->storage == "uniform" || variables->storage == "in" || variables->storage == "out"))
      return read_supplied(declaration, *variables);
    for (const std::string_view name : declaration.names) declared_.emplace(name);
    if (first == "uniform" || first == "layout" || first == "in")
      attempt(declaration.tokens.front().line - 1,
              [] { fail("Cellsmith cannot fill a block; declare its members one by one"); });
    if (variables && variables->storage.empty()) defer_values(declaration, *variables);
  }

  /// Moves a global's first value out of its declaration, since the inputs that it may read are set only later.
  void defer_values(const Declaration& declaration, const Variables& variables) {
    for (const Variables::One& one : variables.each) {
      if (one.initialiser.empty()) continue;
      source_.restarts.push_back(line_of(declaration.tokens.front()));
      source_.restarts.back().text = fmt::format("{} = {};", one.name, one.initialiser);
    }
    // An array may take its length from its first value, which must then stay too.
    if (std::ranges::any_of(variables.each, [](const Variables::One& one) { return one.length.has_value(); })) return;
    int depth = 0;
    bool in_value = false;
    for (const Token* token : declaration.code()) {
      depth += parenthesis_step(token->text);
      in_value = token->text == "=" || (in_value && (depth > 0 || (token->text != "," && token->text != ";")));
      if (in_value) source_.dropped_tokens.insert(token - tokens_.data());
    }
  }

  static bool can_supply(const Variables& variables, const Variables::One& one, const Comment& comment) {
    if (one.length) return comment.has("curve") || one.name == "iChannelResolution";
    const bool known_type = variables.type == "sampler2D" || component_count(variables.type) > 0;
    return known_type && read_literals(one.initialiser);
  }

  void read_supplied(const Declaration& declaration, const Variables& variables) {
    const size_t first = declaration.tokens.front().line - 1;
    const Token& last = declaration.tokens.back();
    const Token* next =
        std::find_if(&last + 1, std::as_const(tokens_).data() + tokens_.size(), std::mem_fn(&Token::is_code));
    // Of several declarations on a line, the comments are about the last.
    const bool followed = next != tokens_.data() + tokens_.size() && next->line == last.line;
    const Comment comment = followed ? Comment() : comment_at(source_.listing, first, last.line - 1);
    const auto other = std::ranges::find_if_not(
        variables.each, [&](const Variables::One& one) { return can_supply(variables, one, comment); });
    if (other != variables.each.end()) {
      for (const std::string_view name : declaration.names) declared_.emplace(name);
      return warn(declaration, fmt::format("{} gets no control, because of its type or its first value", other->name));
    }
    drop(declaration);
    for (const Variables::One& one : variables.each) {
      Supplied variable{std::string(variables.type), std::string(one.name), Role::given};
      if (variables.storage == "uniform") {
        attempt(first, [&] { read_uniform(declaration, variable, one, comment); });
      } else {
        read_varying(declaration, variable, variables);
      }
    }
  }

  /// Whatever it is called, a pair that comes from the vertex stage is taken to be the UV.
  void read_varying(const Declaration& declaration, Supplied variable, const Variables& variables) {
    if (variable.name == "gl_FragCoord") return warn(declaration, "gl_FragCoord always counts from the lower left");
    const bool output = variables.storage == "out";
    const bool uv = variable.type == "vec2";
    if (!output && !uv) warn(declaration, fmt::format("{} is not a vec2 UV, so it is 0", variable.name));
    if (output && variables.location == 0) variable.role = Role::output;
    variable.from = uv && described_.whole_shader() ? "cellsmith_pixel / cellsmith_size" : "0.0";
    supply(std::move(variable));
  }

  void read_uniform(const Declaration& declaration, Supplied variable, const Variables::One& one,
                    const Comment& comment) {
    if (variable.name == "iChannelResolution") return;
    if (variable.type == "sampler2D") {
      if (is_read(variable.name)) add_sampler(variable.name, comment.help);
      return;
    }
    if (const auto given = described_.whole_shader() ? given_input(variable.name, variable.type) : std::nullopt)
      return add_given(variable.name, variable.type, *given);
    if (const std::optional<std::string> sampler = measured_sampler(variable.name)) {
      variable.from = fmt::format("vec4(textureSize({}, 0), 1.0, 1.0)", *sampler);
      supply(std::move(variable));
      return;
    }
    for (const Comment::Tag& tag : comment.tags) {
      // Only a word that is nearly a tag was meant as one.
      if (std::ranges::count(parameter_tags(), tag.name) == 0 && nearest_word(tag.name, parameter_tags()))
        warn(declaration, unknown_word("tag", tag.name, parameter_tags()));
    }
    const std::string prefix = source_.entry + "_";
    const bool prefixed = !described_.whole_shader() && variable.name.starts_with(prefix);
    variable.role = Role::parameter;
    variable.from = variable.name.substr(prefixed ? prefix.size() : 0);
    variable.length = comment.has("curve") ? limits::curve_points : 0;
    Parameter parameter = describe_uniform(variable.from, variable.type,
                                           read_literals(one.initialiser).value_or(std::vector<double>()), comment);
    if (supply(std::move(variable))) described_.parameters.push_back(std::move(parameter));
  }

  /// The sampler whose size a uniform such as "u_tex0Resolution" holds.
  std::optional<std::string> measured_sampler(std::string_view name) const {
    constexpr std::string_view suffix = "Resolution";
    const auto found = std::ranges::find_if(source_.supplied, [&](const Supplied& other) {
      return other.role == Role::sampler && name.ends_with(suffix) && other.name + std::string(suffix) == name;
    });
    return found == source_.supplied.end() ? std::nullopt : std::optional(found->name);
  }

  /// Boilerplate declares inputs whether or not it goes on to read them.
  bool is_read(std::string_view name) const { return implying_ || std::ranges::count(tokens_, name, &Token::text) > 1; }

  void add_sampler(const std::string& name, const std::string& help) {
    if (!supply({"sampler2D", name, Role::sampler, name})) return;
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
    for (const Token& token : tokens_) {
      if (token.kind != Token::Kind::word || declared_.contains(token.text)) continue;
      const std::optional<GivenInput> given = given_input(token.text);
      if (given && !given->implied_type.empty()) add_given(token.text, given->implied_type, *given);
      if (names_channel(token.text)) add_sampler(std::string(token.text), "");
      if (token.text == "gl_FragData") supply({"vec4", "gl_FragData", Role::output, "", 1});
      if (token.text == "gl_TexCoord")
        supply({"vec4", "gl_TexCoord", Role::given, "vec4(cellsmith_pixel / cellsmith_size, 0.0, 1.0)", 1});
      if (token.text == "iChannelTime") supply({"float", "iChannelTime", Role::given, "0.0, 0.0, 0.0, 0.0", 4});
      measures_channels = measures_channels || token.text == "iChannelResolution";
    }
    if (measures_channels) add_channel_sizes();
    if (std::ranges::count(source_.supplied, Role::output, &Supplied::role) == 0)
      supply({"vec4", "gl_FragColor", Role::output});
  }

  void add_channel_sizes() {
    std::string sizes;
    for (const char* channel : {"iChannel0", "iChannel1", "iChannel2", "iChannel3"}) {
      sizes += sizes.empty() ? "" : ", ";
      sizes += supplied_.contains(channel) ? fmt::format("vec3(textureSize({}, 0), 1.0)", channel) : "vec3(0.0)";
    }
    supply({"vec3", "iChannelResolution", Role::given, sizes, 4});
  }

  Operator& described_;
  UserSource& source_;
  std::string text_;
  std::vector<Token> tokens_;
  Names supplied_;
  Names declared_;  ///< The globals that the shader looks after itself.
  bool implying_ = false;
};

}  // namespace

void read_interface(Operator& described, UserSource& source) { InterfaceReader(described, source).read(); }

}  // namespace cellsmith
