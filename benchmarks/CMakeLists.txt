find_package(benchmark REQUIRED)
add_compile_definitions(BENCHMARK_FOLDER="${CMAKE_CURRENT_SOURCE_DIR}")

add_executable(render_benchmark main.cpp kernels.cpp scaling.cpp processes.cpp free_points.cpp)
target_link_libraries(render_benchmark PRIVATE cellsmith_internal benchmark::benchmark)
target_compile_definitions(render_benchmark PRIVATE CELLSMITH_PROGRAM="$<TARGET_FILE:cellsmith>")
add_dependencies(render_benchmark cellsmith)

add_executable(editor_benchmark editor.cpp)
target_link_libraries(editor_benchmark PRIVATE cellsmith_editor)

add_executable(encoding_benchmark encoding.cpp)
target_link_libraries(encoding_benchmark PRIVATE cellsmith_internal PkgConfig::libdeflate)
# As the PNG writers are.
target_compile_options(encoding_benchmark PRIVATE -O3)
target_include_directories(encoding_benchmark SYSTEM PRIVATE ${stb_INCLUDE_DIRS})

add_executable(match_benchmark match.cpp)
target_link_libraries(match_benchmark PRIVATE cellsmith_internal)

add_executable(waits_benchmark waits.cpp)
target_link_libraries(waits_benchmark PRIVATE cellsmith_editor)

add_executable(release_1_benchmark release_1.cpp)
target_link_libraries(release_1_benchmark PRIVATE cellsmith_internal)
target_compile_definitions(release_1_benchmark PRIVATE CELLSMITH_BUILD="${PROJECT_BINARY_DIR}")
add_dependencies(release_1_benchmark render_benchmark)
