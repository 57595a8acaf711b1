#include "base/diagnostic.hpp"

#include <fmt/format.h>

namespace cellsmith {
namespace {

std::string joined(std::string heading, const std::vector<Diagnostic>& diagnostics) {
  for (const Diagnostic& diagnostic : diagnostics) heading += "\n" + diagnostic.message();
  return heading;
}

}  // namespace

std::string Diagnostic::message() const {
  std::string words = text;
  if (!file.empty()) words = line > 0 ? fmt::format("{}:{}: {}", file, line, text) : fmt::format("{}: {}", file, text);
  if (!quoted.empty()) words += "\n    " + quoted;
  for (const Include& outer : included_from) words += fmt::format("\n    included from {}:{}", outer.file, outer.line);
  return words;
}

ShaderError::ShaderError(Diagnostic diagnostic) : Error(diagnostic.message()), diagnostics_{std::move(diagnostic)} {}

ShaderError::ShaderError(const std::string& heading, std::vector<Diagnostic> diagnostics)
    : Error(joined(heading, diagnostics)), diagnostics_(std::move(diagnostics)) {}

std::vector<Diagnostic> diagnostics_of(const std::exception& error) {
  const auto* placed = dynamic_cast<const ShaderError*>(&error);
  if (placed != nullptr && !placed->diagnostics().empty()) return placed->diagnostics();
  return {{.text = error.what()}};
}

}  // namespace cellsmith
