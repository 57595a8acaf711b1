#pragma once

#include <string_view>

#include "cellsmith/document/parameter.hpp"

/// Reading what is typed into a number input.
namespace cellsmith::editor {

enum class Unit { none, degrees, seconds, pixels };

/// The unit that a setting's help names, as in "The turn, in degrees." or "Pixels across."
Unit unit_named_in(std::string_view help);

/// What an input shows after its number, such as "°" or " px".
std::string_view suffix_of(Unit unit);

/// The input that is typed into.
struct NumberTarget {
  double value = 0;  ///< What it holds now.
  Interval bar;
  bool whole = false;
  Unit unit = Unit::none;
};

/// The value of arithmetic with + - * / ^ and brackets, which is always finite. Throws an Error that says what is
/// wrong.
///
/// A text that starts with * or / works on the target's value. A percentage in a product is so many hundredths. Alone
/// it is a share of a turn for an angle, of the bar for a time, of the target's value for a count or a bar that runs
/// past 10, and otherwise of 1.
double evaluate_number(std::string_view typed, const NumberTarget& target = {});

}  // namespace cellsmith::editor
