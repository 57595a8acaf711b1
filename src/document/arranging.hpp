#pragma once

#include "cellsmith/document/document.hpp"

/// Edits to the list of layers. Each leaves a valid document valid, or throws Error and changes nothing.
///
/// `chosen` is never empty. A group that is chosen brings all that it holds. Every link goes on meaning the same layer,
/// for which one may be renamed, and a link to a layer that is gone is cut. Those that return indices give the chosen
/// layers' new ones.
///
/// Layers bring the controls that drive them, and a control goes with the last layer that it drives.
namespace cellsmith {

/// Where layers are put: before the one at `index`, inside `depth` groups.
struct Gap {
  size_t index = 0;
  int depth = 0;
  bool operator==(const Gap&) const = default;
};

Gap gap_on_top(const Document& document);

/// Beside the layer, in the same group.
Gap gap_above(const Document& document, size_t index);
Gap gap_below(const Document& document, size_t index);

/// On top of a group's own layers.
Gap gap_inside(const Document& document, size_t group);

using Indices = std::vector<size_t>;

/// Each takes a name that is free in its group. Their links look among themselves first, and then in the document.
Indices insert_layers(Document& document, Gap gap, const Document& from);
size_t insert_layer(Document& document, Gap gap, Layer layer);

/// Inserts another document as one group that draws the same, or as it is if it is one group already.
size_t insert_as_group(Document& document, Gap gap, const Document& other);

/// A document of the chosen layers alone. Their links to the rest stay as names, so it may not be valid.
Document excerpt(const Document& document, const Indices& chosen);

/// A valid one, in which the layers that they read from the rest come too, hidden.
Document self_contained_excerpt(const Document& document, const Indices& chosen);

void remove_layers(Document& document, const Indices& chosen);

/// The copies go above the highest.
Indices duplicate_layers(Document& document, const Indices& chosen);

/// The gap is one of the document as it is before the move.
Indices move_layers(Document& document, const Indices& chosen, Gap gap);

/// Makes a group where the highest is. It starts from what is below, so that the picture stays.
size_t group_layers(Document& document, const Indices& chosen);

/// Its layers take its place. Its mask, opacity and other settings go.
Indices ungroup(Document& document, size_t group);

/// A name that is empty, too long, or taken in the layer's group, is adjusted.
void rename_layer(Document& document, size_t index, const std::string& name);

}  // namespace cellsmith
