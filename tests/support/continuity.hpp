#pragma once

#include <string>

#include "cellsmith/render/continuity.hpp"

namespace cellsmith::test {

/// The ways in which a document does not continue, as in "across loop". Empty if it tiles and loops.
inline std::string seams_of(Renderer& renderer, const Document& document) {
  const Continuity found = measure_continuity(renderer, document);
  std::string seams;
  for (const auto& [way, share] :
       {std::pair("across", found.across), {"down", found.down}, {"deep", found.deep}, {"loop", found.loop}}) {
    if (!(share <= Continuity::tolerance)) seams += (seams.empty() ? "" : " ") + std::string(way);
  }
  return seams;
}

}  // namespace cellsmith::test
