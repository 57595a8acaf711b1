cmake_minimum_required(VERSION 3.22)
project(cellsmith VERSION 0.1.0 DESCRIPTION "Exact, seamless procedural textures" LANGUAGES C CXX)

option(CELLSMITH_TESTS "Build the tests and the benchmark" OFF)
option(CELLSMITH_WERROR "Treat compiler warnings as errors" OFF)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()
# The hot loops are in shaders and codecs, so -O3 would only slow the build. Asserts stay on.
set(CMAKE_CXX_FLAGS_RELEASE "-O2")

include(cmake/Dependencies.cmake)

add_library(cellsmith_warnings INTERFACE)
target_compile_options(cellsmith_warnings INTERFACE
  -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion -Wno-missing-field-initializers
  # GCC 12 reports these two falsely inside std::string and std::optional.
  $<$<CXX_COMPILER_ID:GNU>:-Wno-restrict -Wno-maybe-uninitialized>
  $<$<BOOL:${CELLSMITH_WERROR}>:-Werror>)

file(GLOB_RECURSE embedded RELATIVE ${PROJECT_SOURCE_DIR} CONFIGURE_DEPENDS
  shaders/*.glsl shaders/*.vert shaders/*.frag assets/presets/*.cellsmith assets/thumbnails/*.jpg
  assets/web/* assets/starters/*)
add_custom_command(
  OUTPUT embedded_files.cpp
  COMMAND ${CMAKE_COMMAND} -DROOT=${PROJECT_SOURCE_DIR} "-DFILES=${embedded}"
          -DOUTPUT=${PROJECT_BINARY_DIR}/embedded_files.cpp -P ${PROJECT_SOURCE_DIR}/cmake/Embed.cmake
  DEPENDS ${embedded} cmake/Embed.cmake
  COMMENT "Embedding shaders and presets"
  VERBATIM)
set_source_files_properties(${PROJECT_BINARY_DIR}/embedded_files.cpp PROPERTIES COMPILE_OPTIONS -Wno-overlength-strings)

file(GLOB library_sources CONFIGURE_DEPENDS
  src/base/*.cpp src/document/*.cpp src/glsl/*.cpp src/gl/*.cpp src/render/*.cpp src/export/*.cpp)
add_library(cellsmith_library STATIC ${library_sources} embedded_files.cpp)
add_library(cellsmith::cellsmith ALIAS cellsmith_library)
set_target_properties(cellsmith_library PROPERTIES OUTPUT_NAME cellsmith)
target_include_directories(cellsmith_library PUBLIC include PRIVATE src)
target_link_libraries(cellsmith_library
  PUBLIC glm::glm
  PRIVATE cellsmith_warnings glad glfw fmt::fmt nlohmann_json::nlohmann_json PNG::PNG Threads::Threads
          PkgConfig::egl PkgConfig::stb PkgConfig::libdeflate)

# What the program's own parts build on: the library with its private headers.
add_library(cellsmith_internal INTERFACE)
target_include_directories(cellsmith_internal INTERFACE src)
target_compile_definitions(cellsmith_internal INTERFACE CELLSMITH_VERSION="${PROJECT_VERSION}")
target_link_libraries(cellsmith_internal INTERFACE cellsmith_library cellsmith_warnings glad fmt::fmt)

file(GLOB_RECURSE editor_sources CONFIGURE_DEPENDS src/editor/*.cpp)
add_library(cellsmith_editor STATIC ${editor_sources})
target_compile_definitions(cellsmith_editor PUBLIC GLFW_INCLUDE_NONE)
target_link_libraries(cellsmith_editor
  PUBLIC cellsmith_internal PkgConfig::imgui glfw
  PRIVATE nlohmann_json::nlohmann_json Fontconfig::Fontconfig PkgConfig::stb Threads::Threads ${CMAKE_DL_LIBS})

file(GLOB cli_sources CONFIGURE_DEPENDS src/cli/*.cpp)
add_executable(cellsmith ${cli_sources})
target_link_libraries(cellsmith PRIVATE cellsmith_editor CLI11::CLI11)

# A folder named shaders beside the program overrides the embedded files, and is watched for edits.
file(CREATE_LINK ${PROJECT_SOURCE_DIR}/shaders ${PROJECT_BINARY_DIR}/shaders SYMBOLIC)

if(CELLSMITH_TESTS)
  enable_testing()
  add_subdirectory(tests)
  add_subdirectory(benchmarks)
endif()
