# What the build does differently for each compiler and operating system.

if(WIN32 OR APPLE)
  set(has_egl OFF)
else()
  set(has_egl ON)
endif()
option(CELLSMITH_EGL "Render with no display through EGL; if off, through a hidden window" ${has_egl})

add_library(cellsmith_warnings INTERFACE)
if(MSVC)
  add_compile_options(/utf-8 /permissive- /Zc:preprocessor /bigobj)
  add_compile_definitions(_CRT_SECURE_NO_WARNINGS)
  target_compile_options(cellsmith_warnings INTERFACE /W3 $<$<BOOL:${CELLSMITH_WERROR}>:/WX>)
else()
  target_compile_options(cellsmith_warnings INTERFACE
    -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion -Wno-missing-field-initializers
    # GCC 12 reports these two falsely inside std::string and std::optional.
    $<$<CXX_COMPILER_ID:GNU>:-Wno-restrict -Wno-maybe-uninitialized>
    $<$<BOOL:${CELLSMITH_WERROR}>:-Werror>)
  set_source_files_properties(${PROJECT_BINARY_DIR}/embedded_files.cpp
    PROPERTIES COMPILE_OPTIONS -Wno-overlength-strings)
endif()

if(WIN32)
  add_compile_definitions(NOMINMAX WIN32_LEAN_AND_MEAN)
  # The manifest makes UTF-8 the encoding of arguments, paths and the environment. MinGW takes it as a resource.
  set(program_resources assets/package/cellsmith.manifest)
  if(NOT MSVC)
    enable_language(RC)
    set(program_resources assets/package/cellsmith.rc)
  endif()
endif()
