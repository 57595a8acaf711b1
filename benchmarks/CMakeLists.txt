find_package(benchmark REQUIRED)

file(GLOB benchmark_sources CONFIGURE_DEPENDS *.cpp)
add_executable(cellsmith_benchmark ${benchmark_sources})
target_compile_definitions(cellsmith_benchmark PRIVATE BENCHMARK_FOLDER="${CMAKE_CURRENT_SOURCE_DIR}")
target_link_libraries(cellsmith_benchmark PRIVATE cellsmith_internal benchmark::benchmark)
