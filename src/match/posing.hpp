#pragma once

#include "cellsmith/document/document.hpp"

/// Edits that move the whole of a flat document as one picture. It still tiles, and each of its controls does what it
/// did.
namespace cellsmith {

/// At a place from 0 to 1 along its bar, and with no more digits than a person would type.
double slider_value_at(const Control& slider, double place);

/// The name of the control for the size of things, or nothing: the slider that counts all the bricks, tiles and
/// stripes, or else the control that drives the most counts of cells.
std::string size_control(const Document& document, const Catalog& catalog);

/// With about this many times the cells each way. Depths and radii shrink with the cells. A slider that counts bricks,
/// tiles or stripes is moved; all other controls stay where they stood.
Document rescaled(Document document, double factor, const Catalog& catalog);

/// Whether the next is exact: the document is square, and each layer can be turned.
bool can_turn(const Document& document);

/// By a right angle, anticlockwise.
Document turned(Document document, const Catalog& catalog);

}  // namespace cellsmith
