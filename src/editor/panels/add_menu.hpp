#pragma once

#include <memory>

#include "editor/actions/layer_actions.hpp"
#include "editor/commands.hpp"
#include "editor/dialogs/dialog_stack.hpp"
#include "editor/model/offers.hpp"

namespace cellsmith::editor {

/// Adds a source as a layer, and anything else as a group. Throws Error.
void add_offer(const Offer& offer, const LayerActions& layers);

/// What the list's Add button opens: the effects, the sources and the user's library, each with its picture.
/// A search there finds presets too.
class AddMenu {
 public:
  AddMenu(const LayerActions& layers, DialogStack& dialogs);
  ~AddMenu();

  /// It opens when it is next drawn.
  void open();

  /// Under the last item.
  void draw(const Commands& commands);

 private:
  struct Contents;

  void draw_offers();

  const LayerActions& layers_;
  DialogStack& dialogs_;
  std::unique_ptr<Contents> contents_;  ///< While it is open.
  bool opening_ = false;
};

}  // namespace cellsmith::editor
