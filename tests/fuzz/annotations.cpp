#include "glsl/library/annotations.hpp"

#include "fuzz.hpp"

void cellsmith::fuzz::try_input(std::string_view input) {
  const Operator source = describe_operator("sources/cellular.glsl", input);
  require(source.row_height_with({}) > 0, "rows have a height");
  for (const Parameter& parameter : source.parameters)
    require(!parameter.objection(parameter.initial), "a default is acceptable");
}
