#include "glsl/annotations.hpp"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <filesystem>

#include "base/fail.hpp"
#include "base/words.hpp"
#include "document/place.hpp"
#include "glsl/lines.hpp"

namespace cellsmith {
namespace {

/// Takes the next word off the front of `text`.
std::string_view take_word(std::string_view& text) {
  text = trim(text);
  const std::string_view word = text.substr(0, text.find_first_of(" \t"));
  text = trim(text.substr(word.size()));
  return word;
}

double take_number(std::string_view& text) {
  const std::string_view word = take_word(text);
  double number = 0;
  const char* end = word.data() + word.size();
  const auto [stop, error] = std::from_chars(word.data(), end, number);
  if (error != std::errc() || stop != end || !std::isfinite(number))
    fail("expected a number, but found {}", in_quotes(word));
  return number;
}

Interval take_interval(std::string_view& text) {
  const Interval interval{take_number(text), take_number(text)};
  if (interval.low >= interval.high) fail("a range runs from its low end to its high end");
  return interval;
}

Condition read_condition(std::string_view text) {
  Condition condition{std::string(take_word(text))};
  while (!text.empty()) condition.choices.emplace_back(take_word(text));
  return condition;
}

/// A tag starts a word, which an address does not.
size_t find_tag(std::string_view line, size_t from) {
  size_t at = line.find('@', from);
  while (at != std::string_view::npos && at > 0 && !trim(line.substr(at - 1, 1)).empty()) at = line.find('@', at + 1);
  return at;
}

/// The comments that belong to one declaration: prose, and tags that each start with "@".
struct Comment {
  struct Tag {
    std::string_view name;
    std::string_view rest;
  };
  std::string help;
  std::vector<Tag> tags;

  void add(std::string_view line) {
    size_t at = find_tag(line, 0);
    if (const std::string_view prose = trim(line.substr(0, at)); !prose.empty())
      help.append(help.empty() ? "" : " ").append(prose);
    while (at != std::string_view::npos) {
      const size_t next = find_tag(line, at + 1);
      std::string_view rest = line.substr(at + 1, next - at - 1);
      const std::string_view name = take_word(rest);
      tags.push_back({name, rest});
      at = next;
    }
  }

  void allow_only(const std::vector<std::string>& names) const {
    for (const Tag& tag : tags) {
      if (std::ranges::find(names, tag.name) == names.end()) throw Error(unknown_word("tag", tag.name, names));
    }
  }
};

void read_header(const Comment& comment, Operator& described) {
  comment.allow_only({"points", "plain", "uniform", "row_height"});
  described.help = comment.help;
  for (auto [name, rest] : comment.tags) {
    if (name == "points") described.has_points = true;
    if (name == "plain") described.plain = true;
    if (name == "uniform") described.uniform = true;
    if (name == "row_height") {
      described.row_height = take_number(rest);
      if (described.row_height <= 0) fail("a row's height must be above 0");
      described.staggered = read_condition(rest);
    }
  }
}

Value read_default(std::string_view type, std::string_view text, const Parameter& parameter) {
  const auto number = [&] {
    return text.empty() ? std::clamp(0.0, parameter.range.low, parameter.range.high) : take_number(text);
  };
  if (!parameter.choices.empty()) {
    if (type != "int") fail("only an int can have choices");
    return text.empty() ? parameter.choices.front().name : std::string(text);
  }
  if (type == "bool") {
    if (!text.empty() && text != "true" && text != "false")
      fail("expected true or false, but found {}", in_quotes(text));
    return text == "true";
  }
  if (type == "int") {
    const double whole = number();
    if (whole != std::round(whole)) fail("expected a whole number, but found {}", whole);
    return static_cast<int>(std::clamp(whole, -1e9, 1e9));
  }
  if (type == "float") return number();
  if (type == "vec2") return glm::dvec2{number(), number()};
  fail("a parameter is a bool, int, float or vec2, and this is a {}", type);
}

/// `declaration` is what follows the word "uniform".
Parameter read_parameter(std::string_view declaration, const Comment& comment, const std::string& owner) {
  comment.allow_only({"range", "slider", "default", "choice", "when", "curve"});
  const std::string_view type = take_word(declaration);
  const std::string_view name = trim(declaration.substr(0, declaration.find_first_of(";[")));
  if (name.find_first_of(",= \t") != std::string_view::npos)
    fail("declare one parameter to a line, as \"uniform TYPE NAME;\", and give its value with @default");
  if (!name.starts_with(owner + "_"))
    fail("the name {} must start with \"{}_\", after its file", in_quotes(name), owner);

  Parameter parameter{.key = std::string(name.substr(owner.size() + 1)), .help = comment.help};
  std::string_view initial;
  bool curve = false;
  for (auto [tag, rest] : comment.tags) {
    if (tag == "range") parameter.range = take_interval(rest);
    if (tag == "slider") parameter.slider = take_interval(rest);
    if (tag == "default") initial = rest;
    if (tag == "when") parameter.applies = read_condition(rest);
    if (tag == "curve") curve = true;
    if (tag == "choice") parameter.choices.push_back({std::string(take_word(rest)), std::string(rest)});
  }
  parameter.initial = curve ? Curve() : read_default(type, initial, parameter);
  if (const auto objection = parameter.objection(parameter.initial)) fail("the default: {}", *objection);
  return parameter;
}

}  // namespace

Operator describe_operator(const std::string& path, std::string_view text) {
  Operator described{.name = std::filesystem::path(path).stem().string()};
  Comment comment;
  bool in_header = true;
  int number = 0;
  for (const std::string_view line : split_lines(text)) {
    (Place() / fmt::format("{}:{}", path, ++number)).blame([&] {
      const size_t slashes = line.find("//");
      std::string_view code = trim(line.substr(0, slashes));
      if (slashes != std::string_view::npos) comment.add(line.substr(slashes + 2));
      if (slashes != std::string_view::npos && code.empty()) return;
      if (take_word(code) == "uniform") {
        described.parameters.push_back(read_parameter(code, comment, described.name));
      } else if (in_header) {
        read_header(comment, described);
      }
      in_header = false;
      comment = {};
    });
  }
  return described;
}

std::string variable_name(const Operator& owner, const Parameter& parameter) {
  return owner.name + "_" + parameter.key;
}

}  // namespace cellsmith
