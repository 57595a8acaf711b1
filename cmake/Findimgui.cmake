# Defines imgui::imgui: Dear ImGui with its GLFW and OpenGL 3 back ends. Packagers agree on the names of its files
# and on little else: Debian gives a pkg-config file, and conda-forge a CMake package that demands SDL and Vulkan.

find_path(imgui_INCLUDE_DIR imgui.h PATH_SUFFIXES imgui)
find_path(imgui_BACKENDS_DIR imgui_impl_glfw.h PATHS ${imgui_INCLUDE_DIR} PATH_SUFFIXES backends NO_DEFAULT_PATH)
find_library(imgui_LIBRARY imgui)

include(FindPackageHandleStandardArgs)
find_package_handle_standard_args(imgui REQUIRED_VARS imgui_LIBRARY imgui_INCLUDE_DIR imgui_BACKENDS_DIR)

if(imgui_FOUND AND NOT TARGET imgui::imgui)
  add_library(imgui::imgui UNKNOWN IMPORTED)
  set_target_properties(imgui::imgui PROPERTIES IMPORTED_LOCATION ${imgui_LIBRARY})
  target_include_directories(imgui::imgui INTERFACE ${imgui_INCLUDE_DIR} ${imgui_BACKENDS_DIR})
  # Debian's build takes its font code from the system's stb.
  target_link_libraries(imgui::imgui INTERFACE PkgConfig::stb glfw ${CMAKE_DL_LIBS})
endif()
