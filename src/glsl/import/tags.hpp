#pragma once

#include "cellsmith/document/catalog.hpp"
#include "glsl/text/comment.hpp"

/// What the tags in a comment mean, alike in a user's file and in one of the library. Each function throws Error for a
/// tag that it cannot make sense of.
namespace cellsmith {

/// Takes the help, and the tags that any source may have, from the comment that opens its file.
void describe_source(Operator& described, const Comment& comment);

/// Fills in a parameter of a GLSL type. `numbers` are its default, if no tag gives one.
void describe_parameter(Parameter& parameter, const Comment& comment, std::string_view type,
                        const std::vector<double>& numbers = {});

/// The tags that a parameter may have.
const std::vector<std::string>& parameter_tags();

/// How many numbers make a GLSL type that a parameter can have, or 0 for any other.
int component_count(std::string_view type);

/// For reading what follows a tag. The first takes its number off the front of `text`.
double take_number(std::string_view& text);
int whole_number(double number);
Condition read_condition(std::string_view text);

}  // namespace cellsmith
