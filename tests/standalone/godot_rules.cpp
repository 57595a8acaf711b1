#include "standalone/godot_rules.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <regex>
#include <set>
#include <utility>

#include "glsl/text/declarations.hpp"
#include "glsl/text/lines.hpp"
#include "support/process.hpp"

namespace cellsmith::test {
namespace {

using GodotCode = std::vector<const Token*>;
using GodotWords = std::set<std::string_view>;

/// The built-ins that a wrapped shader can use. Any of them that it declares again is an error.
constexpr const char* godot_built_ins =
    "const float PI = 3.14159265, TAU = 6.2831853, E = 2.7182818;\n"
    "float TIME, ALPHA, ROUGHNESS, METALLIC, AO, DEPTH, RIM, SPECULAR;\nbool OUTPUT_IS_SRGB;\nvec2 UV, UV2;\n"
    "vec3 VERTEX, NORMAL, NORMAL_MAP, ALBEDO, EMISSION, VIEW, LIGHT, TANGENT;\nvec4 COLOR;\n"
    "mat4 MODEL_MATRIX, VIEW_MATRIX;\n";

/// Those that GLSL lacks, or lets a shader declare.
bool is_godot_word(std::string_view name) {
  static const GodotWords words{"global",
                                "instance",
                                "group_uniforms",
                                "render_mode",
                                "shader_type",
                                "source_color",
                                "instance_index",
                                "light",
                                "PI",
                                "TAU",
                                "E",
                                "TIME",
                                "fma",
                                "length"};
  return words.contains(name) || name.starts_with("hint_") || name.starts_with("filter_linear") ||
         name.starts_with("repeat_enable");
}

std::string joined_code(const GodotCode& code) {
  std::string text;
  for (const Token* token : code) text.append(token->text).append(" ");
  return text;
}

/// One function for each constructor that Godot has. In GLSL ES a call must match one exactly.
std::string godot_constructors() {
  const std::vector<std::pair<std::string, std::string>> kinds{
      {"float", "vec"}, {"int", "ivec"}, {"uint", "uvec"}, {"bool", "bvec"}};
  std::string text;
  const auto add = [&](const std::string& type, const std::vector<std::string>& parameters) {
    text += fmt::format("{0} godot_{0}({1}) {{ return {0}(0); }}\n", type, fmt::join(parameters, ", "));
  };
  for (const auto& kind : kinds) {
    const auto type = [](const auto& of, int size) {
      return size == 1 ? of.first : fmt::format("{}{}", of.second, size);
    };
    for (int size = 1; size <= 4; ++size) {
      for (const auto& other : kinds) add(type(kind, size), {type(other, size)});
      if (size > 1) add(type(kind, size), {kind.first});
    }
    for (const std::string_view sizes : {"11", "111", "12", "21", "1111", "112", "121", "211", "13", "31", "22"}) {
      std::vector<std::string> parameters;
      int size = 0;
      for (const char digit : sizes) {
        parameters.push_back(type(kind, digit - '0'));
        size += digit - '0';
      }
      add(type(kind, size), parameters);
    }
  }
  for (int size = 2; size <= 4; ++size) {
    add(fmt::format("mat{}", size), {"float"});
    add(fmt::format("mat{}", size), std::vector(size, fmt::format("vec{}", size)));
    for (const int step : {1, 2}) add(fmt::format("mat{}", size), {fmt::format("mat{}", 2 + (size + step - 2) % 3)});
  }
  return text;
}

bool is_basic_type(std::string_view word) {
  static const GodotWords types{"bool",  "int",   "uint",  "float", "vec2",  "vec3",  "vec4", "ivec2", "ivec3", "ivec4",
                                "uvec2", "uvec3", "uvec4", "bvec2", "bvec3", "bvec4", "mat2", "mat3",  "mat4"};
  return types.contains(word);
}

std::string wrapped_uniform(const Declaration& declaration, const UniformValue& value_of) {
  const GodotCode code = declaration.code();
  const auto equals = std::ranges::find(code, "=", &Token::text);
  const std::string initial = equals == code.end() ? "" : joined_code({equals + 1, code.end() - 1});
  return fmt::format("{} {} = {};\n", code[1]->text, code[2]->text, value_of(std::string(code[2]->text), initial));
}

/// With `strict`, constructors are Godot's.
std::string wrapped_word(const GodotCode& code, size_t at, bool strict) {
  std::string word(code[at]->text);
  if (code[at]->kind == Token::Kind::number && word.find_first_of(".e") != std::string::npos)
    return fmt::format("{:.14f}", std::stof(word));
  if (word == "varying" || (strict && word == "const")) return "";
  return strict && is_basic_type(word) && code[at + 1]->text == "(" ? "godot_" + word : word;
}

const char* gap_between(const Token& first, const Token& second) {
  if (second.text.data() == first.text.data() + first.text.size()) return "";
  return first.line == second.line ? " " : "\n";
}

/// The braces of `float a[2] = {x, y}` become a constructor.
std::string wrapped_code(const GodotCode& code, bool strict) {
  std::string text = wrapped_word(code, 0, strict);
  bool in_list = false;
  for (size_t i = 1; i < code.size(); ++i) {
    text += gap_between(*code[i - 1], *code[i]);
    if (code[i]->text == "{" && code[i - 1]->text == "=") {
      text += fmt::format("{}[](", code[i - 6]->text);
      in_list = true;
    } else {
      text += code[i]->text == "}" && std::exchange(in_list, false) ? ")" : wrapped_word(code, i, strict);
    }
  }
  return text + "\n";
}

std::string wrapped_shader(const std::string& shader, const UniformValue& value_of, bool strict) {
  std::string text = fmt::format("#version 300 es\nprecision highp float;\nprecision highp int;\n{}{}", godot_built_ins,
                                 strict ? godot_constructors() : "");
  const std::vector<Token> tokens = tokenize(shader);
  for (const Declaration& declaration : declarations_in(tokens)) {
    const std::string_view first = declaration.tokens[0].text;
    if (first == "shader_type") continue;
    text += first == "uniform" ? wrapped_uniform(declaration, value_of)
                               : wrapped_code(declaration.code(), strict && first != "const");
    // A constant cannot call the stand-ins for constructors, so a function tries its value.
    if (strict && first == "const")
      text += fmt::format("void try_{}() {{{}}}\n", declaration.names[0], wrapped_code(declaration.code(), true));
  }
  return text;
}

class GodotChecker {
 public:
  explicit GodotChecker(const std::string& shader) : tokens_(tokenize(shader)) {
    const std::vector<Declaration> declarations = declarations_in(tokens_);
    check(joined_code(declarations.at(0).code()) == "shader_type spatial ; ", "it must begin with its shader_type",
          tokens_[0]);
    for (const Declaration& declaration : std::span(declarations).subspan(1)) {
      check_global(declaration);
      if (declaration.tokens[0].text != "uniform") check_code(declaration);
    }
    if (faults_.empty()) check_types(shader);
  }

  const std::string& faults() const { return faults_; }

 private:
  void check(bool holds, std::string_view rule, const Token& at) {
    if (!holds) faults_ += fmt::format("line {}, at \"{}\": {}\n", at.line, at.text, rule);
  }

  void check_uniform(const GodotCode& code) {
    static const std::regex form(
        R"(uniform (float \w+ (: hint_range \( (- )?[\w.+-]+ , (- )?[\w.+-]+ (, [\d.]+ )?\) )?= (- )?[\d.e+-]+|)"
        R"(vec3 \w+ (: source_color )?= vec3 \( [\d., ]+\)|vec2 \w+ = vec2 \( [\d., ]+\)|bool \w+ = (true|false)) ; )");
    check(std::regex_match(joined_code(code), form), "a uniform has a type, a hint that suits it, and a constant",
          *code[2]);
  }

  void check_global(const Declaration& declaration) {
    const GodotCode code = declaration.code();
    const std::string_view first = code[0]->text;
    const bool is_function = declaration.kind == Declaration::Kind::function;
    check(is_function || first == "const" || first == "struct" || first == "uniform" || first == "varying",
          "there are no global variables, prototypes or directives", *code[0]);
    if (first == "uniform") check_uniform(code);
    for (const std::string_view name : first == "uniform" ? std::vector{code[2]->text} : declaration.names) {
      check(globals_.insert(name).second, "there are no overloads", *code[0]);
      check(!is_godot_word(name), "the name is Godot's", *code[0]);
      if (!is_function) values_.insert(name);
    }
    if (first == "struct") structs_.insert(code[1]->text);
  }

  /// Each open bracket has the word before it, and counts the operators that Godot would group wrongly.
  struct Bracket {
    std::string_view after;
    int questions = 0;
    int semicolons = 0;

    bool takes_commas() const {
      const bool groups =
          after == "if" || after == "while" || after == "return" || after.find_first_of("=+-*/(?:,") == 0;
      return !groups && (after != "for" || semicolons != 1);
    }
  };

  void check_code(const Declaration& declaration) {
    const GodotCode code = declaration.code();
    std::vector<Bracket> open(1);
    for (size_t i = 1; i + 1 < code.size(); ++i) {
      const Token& token = *code[i];
      const std::string_view before = code[i - 1]->text;
      check_word(token, before, code[i + 1]->text, open.size() > 1 && declaration.kind == Declaration::Kind::function);
      if (token.text == "(" || token.text == "{") open.push_back({token.text == "(" ? before : "{"});
      if (token.text == ")" || token.text == "}") open.pop_back();
      if (token.text == "?") check(++open.back().questions == 1, "a ? within another needs brackets", token);
      if (token.text == ";" || token.text == ",") open.back().questions = 0;
      if (token.text == ";") ++open.back().semicolons;
      check(token.text != "," || open.back().takes_commas(), "there is no comma operator", token);
      if (i >= 2 && code[i - 2]->text == "for")
        check(is_basic_type(token.text) || token.text == ";", "a for starts by declaring", token);
    }
  }

  void check_word(const Token& token, std::string_view before, std::string_view after, bool in_function) {
    static const std::regex number(R"(0|[1-9]\d*u?|0u|\d+\.\d+|\d(\.\d+)?e[+-]\d+)");
    const std::string_view word = token.text;
    if (token.kind == Token::Kind::number)
      check(std::regex_match(word.begin(), word.end(), number), "it may misread the number", token);
    check(word != "^" || after != "^", "there is no ^^", token);
    check(word != "switch" && word != "discard", "it takes that only in some places", token);
    check(word != "MODEL_NORMAL_MATRIX", "fragment() lacks it before 4.3.1", token);
    const bool declares = token.kind == Token::Kind::word && (is_basic_type(before) || structs_.contains(before));
    if (!declares || after == "(") return;
    check(!is_godot_word(word), "the name is Godot's", token);
    check(!in_function || !values_.contains(word), "a variable cannot hide a constant, a uniform or a struct", token);
  }

  /// GLSL ES has no implicit conversions either. What else Godot refuses shows in glslang's tree.
  void check_types(const std::string& shader) {
    const ScratchFolder folder;
    const std::string text = wrapped_shader(
        shader, [](const std::string&, const std::string& initial) { return initial; }, true);
    const Outcome outcome =
        run({"glslangValidator", "-i", folder.write("strict.frag", text + "void main() { fragment(); }\n")});
    if (outcome.status != 0) faults_ += outcome.output.substr(0, outcome.output.find("Shader version"));
    const std::vector<std::string_view> lines = split_lines(outcome.output);
    for (size_t i = 0; i < lines.size(); ++i) {
      if (lines[i].find("Test condition and select ( temp structure") != std::string_view::npos)
        faults_ += "a ? cannot choose between structs\n";
      if (lines[i].find("-shift (") != std::string_view::npos && !shifts_alike(std::span(lines).subspan(i)))
        faults_ += "both sides of a shift have one type\n";
    }
  }

  /// A line of the tree has its number, and then is indented. A constant has its type on the next.
  static bool shifts_alike(std::span<const std::string_view> lines) {
    const auto depth = [](std::string_view line) { return line.find_first_not_of(' ', line.find(' ')); };
    const auto is_unsigned = [](std::string_view line) { return line.find("uint") != std::string_view::npos; };
    const auto right = std::find_if(lines.begin() + 2, lines.end(),
                                    [&](std::string_view line) { return depth(line) == depth(lines[1]); });
    return is_unsigned(lines[0]) == is_unsigned(right->ends_with("Constant:") ? right[1] : *right);
  }

  std::vector<Token> tokens_;
  GodotWords globals_;
  GodotWords values_;
  GodotWords structs_;
  std::string faults_;
};

}  // namespace

std::string godot_complaints(const std::string& shader) { return GodotChecker(shader).faults(); }

std::string glsl_from_godot(const std::string& shader, const UniformValue& value_of) {
  return wrapped_shader(shader, value_of, false);
}

}  // namespace cellsmith::test
