#pragma once

#include <fmt/format.h>

#include <algorithm>
#include <cstdint>

#include "base/words.hpp"
#include "document/json_tree.hpp"
#include "document/place.hpp"

/// Reads single settings from JSON, as their descriptors say.
namespace cellsmith {

using Keys = std::vector<std::string>;

/// A JSON value that knows its place. Each accessor refuses a value of another kind.
struct Node {
  const Json& json;
  Place place;

  [[noreturn]] void expected(std::string_view kind) const {
    const std::string found = json.is_string()   ? "the text " + in_quotes(json.get_ref<const std::string&>())
                              : json.is_array()  ? fmt::format("a list of {}", json.size())
                              : json.is_object() ? "an object"
                                                 : json.dump();
    const Json bare = unquoted();
    const bool fits_bare = bare.is_number() ? kind.starts_with("a number") || kind.starts_with("one number")
                                            : bare.is_boolean() && kind.find("true") != std::string_view::npos;
    place.refuse(fmt::format("expected {}, but found {}{}", kind, found, fits_bare ? "; remove the quotes" : ""));
  }

  /// The number, true or false that a text would be without its quotes. Null for anything else.
  Json unquoted() const {
    if (!json.is_string()) return nullptr;
    const std::string_view inner = trim(json.get_ref<const std::string&>());
    if (inner == "true" || inner == "false") return inner == "true";
    const bool is_numeral = inner.find_first_not_of("0123456789+-.eE") == std::string_view::npos;
    return is_numeral && Json::accept(inner) ? Json::parse(inner) : Json();
  }

  double number() const {
    if (!json.is_number()) expected("a number");
    return json.get<double>();
  }

  const std::string& text() const {
    if (!json.is_string()) expected("text in quotes");
    return json.get_ref<const std::string&>();
  }

  std::vector<Node> items() const {
    if (!json.is_array()) expected("a list");
    std::vector<Node> nodes;
    for (size_t i = 0; i < json.size(); ++i) nodes.push_back({json[i], place / i});
    return nodes;
  }

  bool is_triple() const { return json.is_array() && json.size() == 3; }

  std::vector<Node> pair(std::string_view shape) const {
    if (!json.is_array() || json.size() != 2) expected(shape);
    return items();
  }

  std::optional<Node> find(const std::string& key) const {
    if (!json.is_object()) expected("an object in braces");
    const auto found = json.find(key);
    if (found == json.end()) return std::nullopt;
    return Node{*found, place / key};
  }

  /// An optional part of the document, which null leaves out.
  std::optional<Node> section(const std::string& key) const {
    std::optional<Node> node = find(key);
    return node && node->json.is_null() ? std::nullopt : node;
  }

  Node require(const std::string& key) const {
    const std::optional<Node> node = find(key);
    if (!node) place.refuse(fmt::format("the key \"{}\" is missing", key));
    return *node;
  }

  void allow_only(const Keys& keys) const {
    if (!json.is_object()) expected("an object in braces");
    for (const auto& item : json.items()) {
      if (std::ranges::find(keys, item.key()) == keys.end()) place.refuse(unknown_word("key", item.key(), keys));
    }
  }
};

/// Throws Error for a value that the parameter does not accept.
Value read_value(const Node& node, const Parameter& parameter, const std::filesystem::path& folder = {});

/// In hexadecimal. Throws Error for anything else.
Color read_color(const Node& node);

/// The disk is not asked about an output, which need not exist and may be on a stranger's server.
enum class PathTo : std::uint8_t { input, output };

/// The full path that a text from either system names from `folder`.
std::string read_path(const Node& node, const std::filesystem::path& folder, PathTo kind = PathTo::input);

/// A value for each of the operator's parameters. `others` are the object's keys that the caller reads.
Settings read_settings(const Node& object, const Operator& described, const Surroundings& surroundings,
                       Keys others = {});

}  // namespace cellsmith
