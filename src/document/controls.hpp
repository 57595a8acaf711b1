#pragma once

#include "cellsmith/document/document.hpp"
#include "document/place.hpp"

/// The rules for controls' names and values.
namespace cellsmith {

std::vector<std::string> control_names(const Document& document);

/// The keys at the top of a file, which `--set` must be able to tell from controls.
std::vector<std::string> top_level_keys();

/// What a message about a control starts with.
Place place_of_control(std::string_view name);

/// Letter case does not count, and "-" and "_" stand for a space.
bool same_name(std::string_view a, std::string_view b);

/// Why no control can have this name, or nothing if one can.
std::optional<std::string> objection_to_control_name(std::string_view name);

/// Throws Error, which names the control, for a bad name, range or value. Drives are let be, since they may be stale.
void check_controls(const Document& document);

/// A value as it is typed: a number; on, off, true, false, 1 or 0; or a colour. Throws Error for any other.
ControlValue parse_control_value(const Control& control, std::string_view typed);

/// "slider", "switch" or "color".
std::string_view kind_of(const Control& control);

/// The JSON that `cellsmith controls` prints.
std::string list_controls(const Document& document);

}  // namespace cellsmith
