#pragma once

#include "editor/view/preview.hpp"
#include "editor/view/shader_precompiler.hpp"

/// Which programs the viewport will need. For an invalid document there are none.
namespace cellsmith::editor {

/// Those of a scene's drafts, and those that only its finished picture adds.
struct ScenePrograms {
  Programs draft;
  Programs finish;
};

ScenePrograms programs_of(const Scene& scene, const Catalog& catalog);

/// Equal for two scenes of one document that need the same.
Key key_of_view(const Scene& scene);

/// Those of `read_feature_points`.
Programs programs_of_points(const Document& document, size_t layer, const Catalog& catalog);

}  // namespace cellsmith::editor
