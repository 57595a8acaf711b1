#include "glsl/library/annotations.hpp"

#include <algorithm>
#include <cctype>
#include <filesystem>

#include "base/diagnostic.hpp"
#include "base/fail.hpp"
#include "base/words.hpp"
#include "document/links.hpp"
#include "glsl/import/tags.hpp"
#include "glsl/text/lines.hpp"
#include "glsl/text/tokens.hpp"

namespace cellsmith {
namespace {

/// `declaration` is what follows the word "uniform".
Parameter read_parameter(std::string_view declaration, const Comment& comment, const std::string& owner,
                         bool has_links) {
  std::vector<std::string> tags = parameter_tags();
  tags.insert(tags.end(), {"layer", "image"});
  comment.allow_only(tags);
  const std::string_view type = take_word(declaration);
  const std::string_view name = trim(declaration.substr(0, declaration.find_first_of(";[")));
  if (name.find_first_of(",= \t") != std::string_view::npos)
    fail("declare one parameter to a line, as \"uniform TYPE NAME;\", and give its value with @default");
  if (!name.starts_with(owner + "_"))
    fail("the name {} must start with \"{}_\", after its file", in_quotes(name), owner);

  Parameter parameter{.key = std::string(name.substr(owner.size() + 1))};
  if (comment.has("layer") != (has_links && names_layer(parameter.key)))
    fail("@layer goes with the key \"by\" of a filter, and with no other");
  describe_parameter(parameter, comment, type);
  if (comment.has("layer") || comment.has("image")) {
    if (type != "int") fail("a layer or an image is held in an int");
    parameter.form = comment.has("layer") ? Form::layer : Form::image;
    parameter.initial = std::string();
  }
  return parameter;
}

std::vector<std::string> header_tags(const std::string& path) {
  if (path.starts_with("filters/")) return {"reach", "texels", "fixed", "rounds", "state", "flow"};
  return {"points", "free_points", "plain", "uniform", "row_height", "picture", "below", "single"};
}

/// "@reach radius 4" is four times that parameter, "@reach radius" is once, and "@reach 0.1" is always that.
void read_reach(std::string_view text, FilterNeeds& needs) {
  if (!text.empty() && std::isalpha(static_cast<unsigned char>(text.front())) != 0) needs.reach_key = take_word(text);
  needs.reach = text.empty() && !needs.reach_key.empty() ? 1 : take_number(text);
  if (needs.reach < 0) fail("a reach cannot be below 0");
}

void read_need(std::string_view tag, std::string_view text, FilterNeeds& needs) {
  constexpr int most_rounds = 1000;
  if (tag == "reach") read_reach(text, needs);
  if (tag == "texels" && (needs.texels = take_number(text)) < 1) fail("@texels is at least 1");
  if (tag != "rounds") return;
  needs.halving = text == "halving";
  needs.rounds = needs.halving ? 0 : whole_number(take_number(text));
  if (needs.rounds < 0 || needs.rounds > most_rounds) fail("@rounds is from 0 to {}, or \"halving\"", most_rounds);
}

/// Those that a user's file cannot have.
void read_library_tags(Operator& described, const Comment& comment) {
  described.free_points = comment.has("free_points");
  described.below = comment.has("below");
  described.picture = comment.has("picture");
  described.needs.fixed = comment.has("fixed");
  described.needs.own_state = comment.has("state");
  described.needs.flow = comment.has("flow");
  for (const auto& [name, rest] : comment.tags) {
    read_need(name, rest, described.needs);
    if (name == "single") described.single = read_condition(rest);
  }
}

void check_needs(const Operator& filter) {
  const FilterNeeds& needs = filter.needs;
  const auto reach = std::ranges::find(filter.parameters, needs.reach_key, &Parameter::key);
  if (!needs.reach_key.empty() && (reach == filter.parameters.end() || !std::holds_alternative<double>(reach->initial)))
    fail("@reach names {}, which is not a float parameter", in_quotes(needs.reach_key));
  if (needs.fixed && needs.texels == 0) fail("@fixed needs @texels");
  if (needs.flow && !needs.own_state) fail("@flow needs @state");
  for (const Parameter& parameter : filter.parameters) {
    if (parameter.form == Form::image || (parameter.form == Form::layer && parameter.key != "by"))
      fail("a filter may read one other layer, under the key \"by\", and no image");
  }
}

/// Whether a tone step does anything with the last argument of its function, whatever it calls that.
bool uses_tone_phase(std::span<const Token> tokens, const std::string& name) {
  const std::vector<const Token*> code = code_in(tokens);
  const auto function = std::ranges::find(code, name + "_tone", &Token::text);
  const auto close = std::ranges::find(function, code.end(), ")", &Token::text);
  return close != code.end() && std::ranges::count(close, code.end(), close[-1]->text, &Token::text) > 0;
}

}  // namespace

Operator describe_operator(const std::string& path, std::string_view text) {
  const std::vector<Token> tokens = tokenize(text);
  const auto uses = [&](std::string_view word) { return std::ranges::count(tokens, word, &Token::text) > 0; };
  Operator described{.name = std::filesystem::path(path).stem().string(),
                     .timed = path.starts_with("filters/") && uses("loop_phase"),
                     .derivatives = takes_derivatives(tokens),
                     .placed = uses("cell_aspect") || uses("cells_per_pixel") || uses("layer_at"),
                     .needs{.unfiltered = uses("unfiltered")}};
  described.solid = uses(described.name + "_noise3");
  described.only_solid = described.solid && !uses(described.name + "_noise");
  if (path.starts_with("tones/")) described.timed = uses("loop_phase") || uses_tone_phase(tokens, described.name);
  const bool has_links = path.starts_with("filters/") || (path.starts_with("sources/") && is_built_in(described.name));
  Comment comment;
  bool in_header = true;
  int number = 0;
  try {
    for (const std::string_view line : split_lines(text)) {
      ++number;
      const size_t slashes = line.find("//");
      std::string_view code = trim(line.substr(0, slashes));
      if (slashes != std::string_view::npos) comment.add(line.substr(slashes + 2));
      if (slashes != std::string_view::npos && code.empty()) continue;
      if (take_word(code) == "uniform") {
        described.parameters.push_back(read_parameter(code, comment, described.name, has_links));
      } else if (in_header) {
        comment.allow_only(header_tags(path));
        describe_source(described, comment);
        read_library_tags(described, comment);
      }
      in_header = false;
      comment = {};
    }
    number = 1;
    if (path.starts_with("filters/")) check_needs(described);
  } catch (const Error& error) {
    throw ShaderError({path, number, error.what()});
  }
  return described;
}

}  // namespace cellsmith
