# Every build compiles the fuzzers. The sanitized one links them with libFuzzer, and gives each a short seeded run.
# docs/architecture.md says how to run one for longer.
add_library(fuzz_entry OBJECT entry.cpp)
target_link_libraries(fuzz_entry PUBLIC cellsmith_internal)
target_compile_definitions(fuzz_entry PUBLIC CELLSMITH_TESTS_FOLDER="${PROJECT_SOURCE_DIR}/tests")

# Its seeds are the files that match the patterns after `runs`.
function(cellsmith_add_fuzzer name runs)
  if(NOT CELLSMITH_SANITIZE)
    add_library(fuzz_${name} OBJECT ${name}.cpp)
    target_link_libraries(fuzz_${name} PRIVATE fuzz_entry)
    return()
  endif()
  add_executable(fuzz_${name} ${name}.cpp)
  target_link_libraries(fuzz_${name} PRIVATE fuzz_entry)
  target_link_options(fuzz_${name} PRIVATE -fsanitize=fuzzer)
  list(TRANSFORM ARGN PREPEND ${PROJECT_SOURCE_DIR}/)
  file(GLOB seeds ${ARGN})
  list(JOIN seeds "," seeds)
  file(WRITE ${CMAKE_CURRENT_BINARY_DIR}/${name}.seeds "${seeds}")
  add_test(NAME fuzz_${name} COMMAND fuzz_${name} -seed=1 -runs=${runs} -timeout=20 -verbosity=0 -seed_inputs=@${name}.seeds)
endfunction()

set(own tests/fuzz/seeds)
set(frozen tests/frozen/format-2)
cellsmith_add_fuzzer(annotations 600 shaders/sources/cellular.glsl)
cellsmith_add_fuzzer(documents 120 assets/presets/lava.cellsmith tests/frozen/format-1/defaults.cellsmith
  ${frozen}/*.cellsmith ${frozen}/*/*-1.cellsmith ${frozen}/groups/*.cellsmith ${frozen}/user/*.cellsmith)
cellsmith_add_fuzzer(environments 6 ${own}/*.hdr)
cellsmith_add_fuzzer(images 1500 ${own}/*.hdr ${own}/*.jpg ${own}/*.png ${own}/*.tga ${frozen}/images/badge.png
  ${frozen}/images/deep.png ${frozen}/images/paletted.png ${frozen}/images/*.exr ${frozen}/images/*.jpg ${frozen}/images/*.tga)
cellsmith_add_fuzzer(includes 400 ${own}/includes.txt ${own}/directives.txt assets/starters/*
  ${frozen}/user/*.frag ${frozen}/user/*.glsl)
cellsmith_add_fuzzer(logs 10000 ${own}/logs.txt)
cellsmith_add_fuzzer(meshes 2000 ${own}/*.obj)
cellsmith_add_fuzzer(preferences 1000 ${own}/*.json ${own}/*.cbor)
cellsmith_add_fuzzer(recipes 3000 tests/frozen/format-1/recipe.png)
cellsmith_add_fuzzer(specialising 400 ${own}/choices.glsl)
cellsmith_add_fuzzer(translation 600 ${own}/translation.glsl)
cellsmith_add_fuzzer(typed 20 ${own}/typed.txt)

if(CELLSMITH_SANITIZE)
  # These are compiled again, so that the fuzzer sees their branches.
  set(model ${PROJECT_SOURCE_DIR}/src/editor/model)
  set_source_files_properties(${model}/drafts.cpp ${model}/number_expression.cpp ${model}/preferences.cpp
    PROPERTIES COMPILE_OPTIONS -fsanitize=fuzzer-no-link)
  target_sources(fuzz_preferences PRIVATE ${model}/drafts.cpp ${model}/preferences.cpp)
  target_link_libraries(fuzz_preferences PRIVATE nlohmann_json::nlohmann_json)
  target_sources(fuzz_typed PRIVATE ${model}/number_expression.cpp)
  target_sources(fuzz_images PRIVATE stb_image.cpp)
  target_link_libraries(fuzz_images PRIVATE PkgConfig::stb)
  # stb_image lets sums of damaged coefficients overflow, which harms only their pixels.
  set_source_files_properties(stb_image.cpp PROPERTIES COMPILE_OPTIONS "-O1;-fsanitize=fuzzer-no-link;-fno-sanitize=undefined")
endif()
