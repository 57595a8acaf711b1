#pragma once

#include "glsl/translate/reader.hpp"

/// Each reads from the reader's place on, and throws Untranslatable for what it does not know.
namespace cellsmith::translate {

Node read_expression(Reader& reader);

/// An expression that ends at a comma.
Node read_argument(Reader& reader);

/// With the brackets that follow its name, if any do.
Type read_type(Reader& reader);

/// Makes an array of a type if brackets come next.
Type read_brackets(Reader& reader, Type type);

}  // namespace cellsmith::translate
