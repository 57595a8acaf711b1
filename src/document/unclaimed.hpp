#pragma once

#include "document/json_values.hpp"

/// A user's shader may have been edited, broken or moved since the document was saved. See `Noise::unclaimed`.
namespace cellsmith {

/// Reads a noise's `params`, and sets aside each value that `source` does not take.
void read_leniently(const Node& params, const Operator& source, const std::filesystem::path& folder, Noise& noise);

/// Puts what was set aside back among the written `params`.
void write_unclaimed(const Noise& noise, const Surroundings& surroundings, Json& params);

}  // namespace cellsmith
