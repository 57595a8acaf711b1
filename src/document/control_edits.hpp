#pragma once

#include "document/driven_setting.hpp"

/// Edits to a document's controls. Each leaves a valid document valid, or throws Error and changes nothing.
namespace cellsmith {

/// `wanted` as a name that a control can have and none has: "moss", or else "moss 2".
std::string free_control_name(const Document& document, std::string_view wanted);

/// Adds it at the end under a free name, which is returned.
std::string add_control(Document& document, Control control);

size_t count_drives(const Document& document, std::string_view control);

/// The outermost group that holds all that a control drives, under whose name it is shown.
std::optional<size_t> group_of_control(const Document& document, std::string_view control);

/// The name without that of its group before it: "amount" for "snow amount".
std::string short_control_name(const Document& document, const std::string& control);

/// Removes the controls that drove something in `before` and drive nothing now.
void drop_idle_controls(Document& document, const Document& before);

/// The settings keep their values.
void remove_control(Document& document, size_t index);

void rename_control(Document& document, size_t index, std::string_view name);

/// Puts the control at `from` in the place of the one at `to`.
void move_control(Document& document, size_t from, size_t to);

/// Numbers a slider anew. It keeps its place along its bar, and so the picture stays, unless it must then be rounded.
void set_control_range(Document& document, size_t index, Interval range, bool whole, const Catalog& catalog);

/// Lets go of the drives of a setting and of its parts. It keeps its value.
void release_setting(Document& document, Holder holder, std::string_view key);

/// Gives a drive other values to pass through, and its setting the one that follows.
void set_drive_values(Document& document, Holder holder, std::string_view key, std::vector<Value> to,
                      const Catalog& catalog);

}  // namespace cellsmith
