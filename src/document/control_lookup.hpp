#pragma once

#include "cellsmith/document/document.hpp"

/// Finds the control that the key of an assignment means.
namespace cellsmith {

/// The control with this name, or the one that "GROUP.NAME" means.
std::optional<size_t> control_called(const Document& document, std::string_view typed);

/// The control that is labelled so under its group. Throws Error if several are.
std::optional<size_t> control_labelled(const Document& document, const std::string& key);

/// Throws Error, with the likely names, for a key that is not the document's and seems meant for a control.
void refuse_unknown_control(const Document& document, const std::string& key);

}  // namespace cellsmith
