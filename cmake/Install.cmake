# What `cmake --install` installs, as two components: the program and the library.

include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME program)
set(data ${CMAKE_INSTALL_DATADIR})
install(TARGETS cellsmith)
install(DIRECTORY shaders assets/presets DESTINATION ${data}/cellsmith)
install(DIRECTORY docs ${PROJECT_BINARY_DIR}/docs TYPE DOC)
install(FILES README.md LICENSE TYPE DOC)

if(WIN32)
  install(TARGETS cellsmith_console)
else()
  install(CODE "
    include(\"${PROJECT_SOURCE_DIR}/cmake/ManPage.cmake\")
    cellsmith_write_man_page(\"$<TARGET_FILE:cellsmith>\" \"${PROJECT_SOURCE_DIR}/assets/package/cellsmith.1.in\"
      \"${PROJECT_BINARY_DIR}/cellsmith.1\" ${PROJECT_VERSION} \"${data}/cellsmith\" \"${CMAKE_INSTALL_DOCDIR}\")")
  install(FILES ${PROJECT_BINARY_DIR}/cellsmith.1.gz DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
endif()
if(UNIX AND NOT APPLE)
  cellsmith_install_desktop_files(${data})
  install(FILES LICENSE TYPE DOC RENAME copyright)
endif()

set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME library)
set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/cellsmith)
install(TARGETS cellsmith_library glad EXPORT cellsmithTargets INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(DIRECTORY include/cellsmith TYPE INCLUDE)
install(EXPORT cellsmithTargets NAMESPACE cellsmith:: DESTINATION ${package_folder})

# The package repeats the build's own searches, and leaves it to its caller whether they must succeed.
file(READ ${CMAKE_CURRENT_LIST_DIR}/Dependencies.cmake searches)
string(REGEX REPLACE "#[^\n]*\n+" "" searches "${searches}")
string(REGEX REPLACE "find_package\\(([^)]*) REQUIRED" "find_dependency(\\1" searches "${searches}")
configure_file(cmake/cellsmithConfig.cmake.in package/cellsmithConfig.cmake @ONLY)
write_basic_package_version_file(package/cellsmithConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
install(DIRECTORY ${PROJECT_BINARY_DIR}/package/ DESTINATION ${package_folder})
