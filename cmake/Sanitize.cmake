# The build that scripts/sanitize makes.

if(CELLSMITH_SANITIZE)
  add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all -gline-tables-only -D_GLIBCXX_ASSERTIONS)
  add_link_options(-fsanitize=address,undefined)
  # The fuzzers are guided by which branches of the parsers an input takes.
  file(GLOB_RECURSE parsers src/base/*.cpp src/document/*.cpp src/glsl/*.cpp)
  set_source_files_properties(${parsers} PROPERTIES COMPILE_OPTIONS -fsanitize-coverage=inline-8bit-counters,pc-table)
endif()

# Only this build precompiles headers: the ordinary one must show a missing include, and clang-tidy reads its commands.
function(cellsmith_precompile target)
  if(CELLSMITH_SANITIZE)
    target_precompile_headers(${target} PRIVATE
      <algorithm> <filesystem> <fstream> <functional> <map> <memory> <optional> <set> <variant>
      <fmt/format.h> <glm/common.hpp> <glm/vec4.hpp> ${ARGN})
  endif()
endfunction()
