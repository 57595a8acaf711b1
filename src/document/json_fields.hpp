#pragma once

#include <map>

#include "cellsmith/document/fields.hpp"
#include "document/json_values.hpp"

/// Reads and writes the plain settings of any struct that has a table of `fields`.
namespace cellsmith {

template <class Owner>
Keys keys_of(Keys others) {
  for (const Field<Owner>& field : fields<Owner>()) others.push_back(field.parameter.key);
  return others;
}

/// The setting that a third number stands for, where a pair is given one.
inline const std::map<std::string, std::string> third_numbers{
    {"size", "slices"}, {"offset", "offset_z"}, {"scroll", "scroll_z"}};

template <class Owner>
void read_fields(const Node& object, Owner& owner) {
  std::map<std::string, Node> thirds;
  for (const Field<Owner>& field : fields<Owner>()) {
    const std::string& key = field.parameter.key;
    const std::optional<Node> node = thirds.contains(key) ? thirds.at(key) : object.find(key);
    if (!node) continue;
    if (node->is_triple() && third_numbers.contains(key)) {
      thirds.emplace(third_numbers.at(key), node->items().back());
      const Json pair = Json::array({node->json[0], node->json[1]});
      field.set(owner, read_value({pair, node->place}, field.parameter));
    } else {
      field.set(owner, read_value(*node, field.parameter));
    }
  }
}

/// Reads a struct's plain settings. `others` are the keys that the caller goes on to read.
template <class Owner>
Owner read_struct(const Node& object, Keys others = {}) {
  object.allow_only(keys_of<Owner>(std::move(others)));
  Owner owner;
  read_fields(object, owner);
  return owner;
}

/// Adds a struct's plain settings to `object`.
template <class Owner>
Json with_fields(const Owner& owner, Json object = Json::object()) {
  for (const Field<Owner>& field : fields<Owner>()) object[field.parameter.key] = tree_from_value(field.get(owner));
  return object;
}

}  // namespace cellsmith
