#pragma once

#include <filesystem>

#include "cellsmith/document/document.hpp"

/// Words that several panels and dialogs show.
namespace cellsmith::editor {

std::string map_label(Map map);

inline constexpr const char* map_view_help = "This map alone, as it will be exported.";

/// What the 3D view shows.
const char* lit_view_help(Domain domain);

/// The built-in ones, in the order of `Shape` and of `Lighting`.
std::vector<Choice> shape_choices();
std::vector<Choice> environment_choices();

/// Such as "128 × 128 × 128".
std::string size_label(const Document& document);

/// Such as "cellular · color, height", or "4 layers · by height". An opacity below 1 comes first.
std::string layer_summary(const Document& document, size_t index);

/// Such as "multiply, by cell, masked by slope". What is usual goes unsaid.
std::string write_summary(const Write& write);

/// An Error's words, with a capital and a full stop.
std::string as_sentence(std::string message);

/// The names and help of sources, filters or tone steps, for a list to pick from.
std::vector<Choice> choices_of(const std::vector<Operator>& operators);

/// The names of the first few files, and a count of the rest.
std::string name_files(const std::vector<std::filesystem::path>& files, size_t most, std::string_view separator);

}  // namespace cellsmith::editor
