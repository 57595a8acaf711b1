#pragma once

#include "cellsmith/document/parameter.hpp"
#include "glsl/import/directives.hpp"
#include "glsl/text/comment.hpp"

namespace cellsmith {

/// The parameter for a uniform of the user's. One that says nothing about itself takes any value, starts as
/// `initialiser` has it or else at 0, and is a colour if its name says so. Throws Error for a faulty tag.
Parameter describe_uniform(std::string key, std::string_view type, std::vector<double> initialiser,
                           const Comment& comment);

/// Takes a sampler's `@filter` and `@wrap`, and the size that glslViewer's buffers have at the end of their `line`.
/// Throws Error for a faulty tag.
void read_sampler_comment(const Comment& comment, std::string_view line, SamplerRequest& request);

}  // namespace cellsmith
