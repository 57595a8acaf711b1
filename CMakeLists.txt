cmake_minimum_required(VERSION 3.22)
project(cellsmith VERSION 0.1.0 DESCRIPTION "Exact, seamless procedural textures" LANGUAGES C CXX)

option(CELLSMITH_TESTS "Build the tests and the benchmark" OFF)
option(CELLSMITH_SANITIZE "Build with AddressSanitizer and UBSan, and link the fuzzers; needs Clang" OFF)
option(CELLSMITH_LINT "Build the plugin for clang-tidy; needs Clang's headers" OFF)
option(CELLSMITH_WERROR "Treat compiler warnings as errors" OFF)

if(PROJECT_IS_TOP_LEVEL)
  option(CMAKE_UNITY_BUILD "Compile each folder as one file" ON)
endif()

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()
# The hot loops are in shaders and codecs, so -O3 would only slow the build. Asserts stay on.
set(CMAKE_CXX_FLAGS_RELEASE "-O2")

include(cmake/Sanitize.cmake)
include(cmake/Platform.cmake)
include(cmake/Dependencies.cmake)
include(cmake/Glad.cmake)
include(cmake/Unity.cmake)

# Only the program needs these.
list(PREPEND CMAKE_MODULE_PATH ${PROJECT_SOURCE_DIR}/cmake)
find_package(CLI11 REQUIRED)
find_package(imgui REQUIRED)

file(GLOB_RECURSE embedded RELATIVE ${PROJECT_SOURCE_DIR} CONFIGURE_DEPENDS
  shaders/*.glsl shaders/*.vert shaders/*.frag assets/presets/*.cellsmith assets/effects/*.cellsmith
  assets/thumbnails/*.jpg assets/swatches/*.jpg assets/shelves.json
  assets/web/* assets/starters/* assets/icon/*.png assets/images/*.png)
include(cmake/DoctorFiles.cmake)
add_custom_command(
  OUTPUT embedded_files.cpp
  COMMAND ${CMAKE_COMMAND} -DROOT=${PROJECT_SOURCE_DIR} "-DFILES=${embedded}"
          -DOUTPUT=${PROJECT_BINARY_DIR}/embedded_files.cpp -P ${PROJECT_SOURCE_DIR}/cmake/Embed.cmake
  DEPENDS ${embedded} cmake/Embed.cmake
  COMMENT "Embedding shaders and presets"
  VERBATIM)

file(GLOB_RECURSE library_sources CONFIGURE_DEPENDS
  src/base/*.cpp src/image/*.cpp src/document/*.cpp src/points/*.cpp src/plan/*.cpp src/glsl/*.cpp src/gl/*.cpp
  src/stage/*.cpp src/render/*.cpp src/export/*.cpp src/match/*.cpp src/doctor/*.cpp)
if(CELLSMITH_EGL)
  list(FILTER library_sources EXCLUDE REGEX "headless_context_glfw.cpp$")
else()
  list(FILTER library_sources EXCLUDE REGEX "(headless_context|egl_device).cpp$")
endif()
cellsmith_choose_sources(library_sources)
add_library(cellsmith_library STATIC ${library_sources} embedded_files.cpp)
add_library(cellsmith::cellsmith ALIAS cellsmith_library)
# These loop over every value of an image, and GCC vectorises them only at this level.
set_source_files_properties(src/export/image_writer.cpp src/export/png_writer.cpp src/export/stb_png_writer.cpp
  src/export/gif_writer.cpp src/export/palette.cpp PROPERTIES COMPILE_OPTIONS -O3)
# These run at each start, which in a build for debugging would take seconds.
set_source_files_properties(src/stage/environment.cpp src/stage/built_in_light.cpp PROPERTIES COMPILE_OPTIONS -O2)
# A match runs these over every pixel of every trial.
set_source_files_properties(src/image/shrink.cpp src/match/appearance.cpp src/match/color_grade.cpp src/match/distance.cpp
  src/match/even_light.cpp src/match/log_color.cpp src/match/pyramid.cpp src/match/statistics.cpp
  PROPERTIES COMPILE_OPTIONS "-O2;-fno-math-errno")
# Free points are the same on every machine only if no multiplication is fused with an addition.
file(GLOB point_sources CONFIGURE_DEPENDS src/points/*.cpp)
set_source_files_properties(${point_sources} PROPERTIES COMPILE_OPTIONS "-O2;-ffp-contract=off")
find_file(TINYOBJLOADER_HEADER tiny_obj_loader.h REQUIRED)
cmake_path(GET TINYOBJLOADER_HEADER PARENT_PATH tinyobjloader_folder)
target_include_directories(cellsmith_library SYSTEM PRIVATE ${tinyobjloader_folder})
set_target_properties(cellsmith_library PROPERTIES OUTPUT_NAME cellsmith EXPORT_NAME cellsmith)
target_compile_features(cellsmith_library PUBLIC cxx_std_20)
target_include_directories(cellsmith_library PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include> PRIVATE src)
target_link_libraries(cellsmith_library
  PUBLIC glm::glm
  PRIVATE $<BUILD_INTERFACE:cellsmith_warnings> glad glfw fmt::fmt nlohmann_json::nlohmann_json JPEG::JPEG GIF::GIF
          Threads::Threads PkgConfig::stb PkgConfig::libdeflate
          PkgConfig::libisal PkgConfig::libexif PkgConfig::openexr PkgConfig::nlopt ${CMAKE_DL_LIBS})
if(CELLSMITH_EGL)
  # Only its headers: the library is loaded when it is wanted.
  pkg_check_modules(egl REQUIRED egl)
  target_include_directories(cellsmith_library SYSTEM PRIVATE ${egl_INCLUDE_DIRS})
endif()

if(APPLE)
  find_package(FastFloat REQUIRED)
  target_link_libraries(cellsmith_library PUBLIC $<BUILD_INTERFACE:FastFloat::fast_float>)
endif()

# What the program's own parts build on: the library with its private headers.
add_library(cellsmith_internal INTERFACE)
target_include_directories(cellsmith_internal INTERFACE src)
target_compile_definitions(cellsmith_internal INTERFACE CELLSMITH_VERSION="${PROJECT_VERSION}")
target_link_libraries(cellsmith_internal INTERFACE cellsmith_library cellsmith_warnings glad fmt::fmt)

file(GLOB_RECURSE editor_sources CONFIGURE_DEPENDS src/editor/*.cpp)
cellsmith_choose_sources(editor_sources)
add_library(cellsmith_editor STATIC ${editor_sources})
target_compile_definitions(cellsmith_editor PUBLIC GLFW_INCLUDE_NONE)
target_link_libraries(cellsmith_editor
  PUBLIC cellsmith_internal imgui::imgui glfw
  PRIVATE nlohmann_json::nlohmann_json PkgConfig::stb Threads::Threads)
if(NOT WIN32)
  # It is loaded while the program runs, and macOS has no usual place for it.
  pkg_check_modules(fontconfig REQUIRED fontconfig)
  target_include_directories(cellsmith_editor SYSTEM PRIVATE ${fontconfig_INCLUDE_DIRS})
  target_compile_definitions(cellsmith_editor PRIVATE
    CELLSMITH_FONTCONFIG="$<IF:$<BOOL:${APPLE}>,${fontconfig_LIBDIR}/libfontconfig.1.dylib,libfontconfig.so.1>")
endif()

if(NOT WIN32 AND NOT APPLE)
  # For the desktop's file dialog. Only the headers are used, since it is loaded where it is found.
  pkg_check_modules(dbus REQUIRED IMPORTED_TARGET dbus-1)
  target_include_directories(cellsmith_editor SYSTEM PRIVATE ${dbus_INCLUDE_DIRS})
endif()

file(GLOB cli_sources CONFIGURE_DEPENDS src/cli/*.cpp)
cellsmith_choose_sources(cli_sources)
add_library(cellsmith_cli OBJECT ${cli_sources})
target_link_libraries(cellsmith_cli PUBLIC cellsmith_editor PRIVATE CLI11::CLI11)
add_executable(cellsmith)
target_link_libraries(cellsmith PRIVATE cellsmith_cli)
if(WIN32)
  include(cmake/Windows.cmake)
endif()

add_executable(draw_swatches EXCLUDE_FROM_ALL tools/swatches/main.cpp)
target_link_libraries(draw_swatches PRIVATE cellsmith_internal)

foreach(target cellsmith_library cellsmith_editor cellsmith_cli)
  cellsmith_unite_folders(${target})
  cellsmith_precompile(${target} PRIVATE ${heavy_headers})
endforeach()
if(CELLSMITH_SANITIZE)
  # The fuzzers are guided by which branches an input takes.
  target_compile_options(cellsmith_library PRIVATE -fsanitize-coverage=inline-8bit-counters,pc-table)
endif()

# A folder named shaders beside the program overrides the embedded files, and is watched for edits.
# Windows lets few users make links, and the program does without.
file(CREATE_LINK ${PROJECT_SOURCE_DIR}/shaders ${PROJECT_BINARY_DIR}/shaders SYMBOLIC RESULT ignored)

if(PROJECT_IS_TOP_LEVEL)
  include(cmake/Manual.cmake)
endif()
if(CELLSMITH_BUNDLE)
  include(cmake/bundle/Install.cmake)
elseif(PROJECT_IS_TOP_LEVEL)
  include(cmake/Install.cmake)
  include(cmake/Package.cmake)
endif()

if(CELLSMITH_TESTS)
  enable_testing()
  add_subdirectory(tests)
  if(NOT CELLSMITH_SANITIZE)
    add_subdirectory(benchmarks)
  endif()
endif()
if(CELLSMITH_LINT)
  add_subdirectory(tools/lint)
endif()
