#include "cellsmith/document/history.hpp"

namespace cellsmith {

void History::commit(const Document& document) {
  if (document == current()) return;
  states_.resize(position_ + 1);
  states_.push_back(document);
  if (states_.size() > depth + 1) states_.pop_front();
  position_ = states_.size() - 1;
}

}  // namespace cellsmith
