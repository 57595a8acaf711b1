#pragma once

#include <set>
#include <span>

#include "cellsmith/document/document.hpp"

namespace cellsmith {

/// Finds what the wanted maps depend on. The document must be valid and outlive it.
class Dependencies {
 public:
  Dependencies(const Document& document, std::span<const Map> wanted);

  bool needs(const Layer& layer, const Write& write) const { return layer.visible && maps_.contains(write.map); }

  /// The layers that are read.
  const std::set<size_t>& layers() const { return layers_; }

 private:
  void walk();
  void note_read(size_t layer, Read read);
  void note_mask(const std::optional<Mask>& mask);

  const Document& document_;
  std::set<Map> maps_;
  std::set<size_t> layers_;
};

}  // namespace cellsmith
