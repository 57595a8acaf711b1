find_package(GTest REQUIRED)
find_package(PNG REQUIRED)
find_path(RAPIDCHECK_INCLUDE_DIR rapidcheck.h REQUIRED)
find_library(RAPIDCHECK_LIBRARY rapidcheck REQUIRED)

set_source_files_properties(shaders/oracle.cpp shaders/border_oracle.cpp shaders/filter_oracle.cpp shaders/solid_oracle.cpp
  support/statistics.cpp PROPERTIES COMPILE_OPTIONS -O2)

file(GLOB support_sources CONFIGURE_DEPENDS support/*.cpp)
add_library(cellsmith_test_support STATIC ${support_sources})
target_include_directories(cellsmith_test_support PUBLIC .)
target_include_directories(cellsmith_test_support SYSTEM PUBLIC ${RAPIDCHECK_INCLUDE_DIR})
target_compile_definitions(cellsmith_test_support PUBLIC
  CELLSMITH_BUILT_PROGRAM="$<TARGET_FILE:cellsmith>" CELLSMITH_TESTS_FOLDER="${CMAKE_CURRENT_SOURCE_DIR}")
# Tests spend their time in the shader compiler, so only the numerical helpers are optimised.
target_compile_options(cellsmith_test_support PUBLIC -O0)
target_link_libraries(cellsmith_test_support
  PUBLIC cellsmith_internal GTest::gtest GTest::gmock GTest::gtest_main ${RAPIDCHECK_LIBRARY}
  PRIVATE PNG::PNG)
cellsmith_unite_folders(cellsmith_test_support)
cellsmith_precompile(cellsmith_test_support PRIVATE ${heavy_headers} <gmock/gmock.h>)

set(environment CELLSMITH_STRICT=1)
if(NOT CELLSMITH_SANITIZE)
  # This run proves that OpenGL 3.3 is enough, and the sanitized one has all that the driver offers.
  list(APPEND environment MESA_GL_VERSION_OVERRIDE=3.3 MESA_GLSL_VERSION_OVERRIDE=330)
endif()

# One program for all of an area's tests, so that they share a context and its compiled shaders.
function(cellsmith_add_test_program area)
  file(GLOB sources CONFIGURE_DEPENDS ${ARGN})
  add_executable(${area}_tests ${sources})
  target_link_libraries(${area}_tests PRIVATE cellsmith_test_support)
  cellsmith_unite_folders(${area}_tests)
  cellsmith_precompile(${area}_tests REUSE_FROM cellsmith_test_support)
  add_dependencies(${area}_tests cellsmith)
endfunction()

function(cellsmith_add_tests area)
  cellsmith_add_test_program(${area} ${ARGN})
  add_test(NAME ${area} COMMAND ${area}_tests --gtest_brief=1)
  set_tests_properties(${area} PROPERTIES ENVIRONMENT "${environment}")
endfunction()

foreach(area api base image document points plan glsl shaders stage render export match doctor cli presets standalone browser)
  cellsmith_add_tests(${area} ${area}/*.cpp)
endforeach()
set_tests_properties(shaders presets PROPERTIES COST 1)
# These draw small pictures with many programs, so llvmpipe's optimiser costs them more time than it saves.
set_property(TEST api image glsl shaders export match doctor presets standalone APPEND PROPERTY ENVIRONMENT GALLIVM_PERF=nopt)
if(CELLSMITH_SANITIZE)
  set_target_properties(shaders_tests browser_tests PROPERTIES EXCLUDE_FROM_ALL ON)
else()
  # A second driver, which shares little code with llvmpipe and has no limit on loops. It is slow, and has no GLSL 4.
  add_test(NAME softpipe COMMAND glsl_tests --gtest_brief=1
    --gtest_filter=Specifications.*:Conventions.*:Buffers.*:Loops.*-*Starter*:*HigherVersion*:*AWordThat*:*EverySource*)
  set_tests_properties(softpipe PROPERTIES ENVIRONMENT "${environment};GALLIUM_DRIVER=softpipe")
endif()
find_library(TINYEXR_LIBRARY tinyexr REQUIRED)
find_library(DEVIL_LIBRARY IL REQUIRED)
target_link_libraries(export_tests PRIVATE ${TINYEXR_LIBRARY} ${DEVIL_LIBRARY})
target_link_libraries(image_tests PRIVATE PkgConfig::openexr)
target_link_libraries(stage_tests PRIVATE PkgConfig::openexr)
target_link_libraries(browser_tests PRIVATE nlohmann_json::nlohmann_json)
target_link_libraries(doctor_tests PRIVATE nlohmann_json::nlohmann_json)
target_link_libraries(presets_tests PRIVATE nlohmann_json::nlohmann_json)

# These need a package, and so are run by scripts/test-windows and scripts/test-portable.
foreach(area bundle wayland windows)
  cellsmith_add_test_program(${area} ${area}/*.cpp)
  set_target_properties(${area}_tests PROPERTIES EXCLUDE_FROM_ALL ON)
  target_sources(${area}_tests PRIVATE editor/window/desktop.cpp)
  target_link_libraries(${area}_tests PRIVATE nlohmann_json::nlohmann_json)
endforeach()

add_subdirectory(editor)
add_subdirectory(fuzz)
# A package of the sanitized build would not be the one that users get.
if(NOT CELLSMITH_SANITIZE)
  add_subdirectory(package)
endif()

add_library(keep_libraries OBJECT keep_libraries.cpp)
if(CELLSMITH_SANITIZE)
  target_sources(cellsmith PRIVATE $<TARGET_OBJECTS:keep_libraries>)
endif()
