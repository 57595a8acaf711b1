#pragma once

#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <filesystem>
#include <string_view>

#include "cellsmith/base/error.hpp"
#include "cellsmith/document/catalog.hpp"

namespace cellsmith::fuzz {

/// Each fuzzer defines this. Any input may be refused with an Error; whatever else escapes is a finding.
void try_input(std::string_view input);

inline void require(bool holds, const char* promise) {
  if (holds) return;
  std::fprintf(stderr, "broken: %s\n", promise);
  std::abort();
}

/// For one of several things that are tried on an input: a refusal does not keep the others from it.
template <class Action>
void may_refuse(const Action& action) {
  try {
    action();
  } catch (const Error& error) {
    require(*error.what() != '\0', "a refusal has a message");
  }
}

/// For what must work on anything that was accepted.
template <class Action>
void must_accept(const Action& action) {
  try {
    action();
  } catch (const Error& error) {
    require(false, error.what());
  }
}

/// For a reader that takes a path. The file lasts until the next call.
std::filesystem::path file_holding(std::string_view input);

/// The built-in one, in which every image is the same one and so is every shader, so that no input can name a file.
const Catalog& closed_catalog();

}  // namespace cellsmith::fuzz
