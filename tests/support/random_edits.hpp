#pragma once

#include "cellsmith/document/document.hpp"

/// What is easier to try on a whole document than to build into one. Each keeps it valid.
namespace cellsmith::test {

/// Points some links at any layer, above or below, and gives some layers the name of one in another group.
/// Without `values_too` it leaves alone the links by which a source or a filter reads a layer.
void tangle(Document& document, bool values_too);

/// Makes controls of some settings, joins others to them, and moves them.
void add_controls(Document& document);

}  // namespace cellsmith::test
