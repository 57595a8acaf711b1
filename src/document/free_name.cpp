#include "document/free_name.hpp"

#include <fmt/format.h>

#include "base/words.hpp"
#include "cellsmith/document/limits.hpp"

namespace cellsmith {

std::string name_stem(std::string_view name) {
  const size_t space = name.find_last_not_of("0123456789");
  return std::string(space != std::string_view::npos && name[space] == ' ' ? name.substr(0, space) : name);
}

std::string free_name(std::string name, const std::function<bool(const std::string&)>& taken) {
  constexpr size_t room_for_number = 8;
  const std::string stem(shortened_to(name_stem(name), limits::text_bytes - room_for_number));
  for (int number = 2; taken(name); ++number) name = fmt::format("{} {}", stem, number);
  return name;
}

}  // namespace cellsmith
