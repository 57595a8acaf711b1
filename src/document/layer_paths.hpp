#pragma once

#include <functional>

#include "cellsmith/document/document.hpp"

/// Names for layers from outside the stack, where no group is nearer than another.
namespace cellsmith {

/// A layer's name after those of all its groups, as in "plaster/cracks".
std::string layer_path(const Document& document, size_t index);

/// The layer that has a channel's path, or else the only one whose path ends so. A mask may be a group's, which then
/// comes before a layer that matches as well.
std::optional<size_t> find_layer_of(const Document& document, const Channel& channel);

/// The same, but it throws Error to say why there is none.
size_t layer_of(const Document& document, const Channel& channel);

/// The channel of a layer's value or mask: by its name if that finds it, and else by its path.
Channel channel_for(const Document& document, size_t index, bool mask);

/// Makes the channels that `after` exports name the layers that they did in `before`. `moved` gives a layer's new
/// index. One that is gone lands nowhere, so its value becomes 0.
void follow_packed_layers(const Document& before, Document& after,
                          const std::function<std::optional<size_t>(size_t)>& moved);

}  // namespace cellsmith
