#pragma once

#include <optional>
#include <string>
#include <vector>

#include "cellsmith/base/error.hpp"

/// Each subcommand, and its arguments as they were typed. A subcommand that returns has succeeded.
namespace cellsmith::cli {

/// The command line itself is wrong, which has an exit status of its own.
class UsageError : public Error {
 public:
  using Error::Error;
};

struct InputArguments {
  std::string input;
  std::vector<std::string> assignments;
  std::string shaders;
};

struct RenderArguments : InputArguments {
  std::string output;
  std::string map = "color";
  std::optional<std::string> size;
  int depth = 8;
  std::optional<int> samples;
  double time = 0;
  std::string normal = "opengl";
  std::optional<std::string> lit;
  int repeat = 1;
};

struct PointsArguments : InputArguments {
  int layer = 0;
  double time = 0;
};

struct ListArguments {
  std::string what;
  std::string shaders;
};

void edit(const InputArguments& arguments);
void render(const RenderArguments& arguments);
void points(const PointsArguments& arguments);
void check(const InputArguments& arguments);
void list(const ListArguments& arguments);

}  // namespace cellsmith::cli
