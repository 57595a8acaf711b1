#pragma once

#include <vector>

#include "cellsmith/document/document.hpp"

namespace cellsmith {

/// The controls of a document that a fit may move, each as a number from 0 to 1: a slider's place along its bar, or how
/// much lighter or darker a colour is made. None of them compiles anything.
class FreeControls {
 public:
  /// The slider for the size of things is left out. The whole document is scaled instead.
  FreeControls(const Document& document, const Catalog& catalog);

  /// Where they stand in that document.
  const std::vector<double>& start() const { return start_; }

  /// That document with them elsewhere.
  Document set(Document document, const std::vector<double>& places, const Catalog& catalog) const;

 private:
  std::vector<size_t> controls_;
  std::vector<double> start_;
};

}  // namespace cellsmith
