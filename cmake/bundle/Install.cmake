# What `cmake --install` makes of a bundled build: one folder, which runs wherever it is put.

install(TARGETS cellsmith DESTINATION .)
install(FILES README.md LICENSE DESTINATION .)
install(DIRECTORY docs ${PROJECT_BINARY_DIR}/docs DESTINATION .)
# Not beside the program, where a folder named shaders would override the built-in files.
install(DIRECTORY shaders assets/presets DESTINATION share/cellsmith)

foreach(font opentype/inter/Inter-Regular.otf opentype/inter/Inter-SemiBold.otf truetype/jetbrains-mono/JetBrainsMono-Regular.ttf)
  install(FILES /usr/share/fonts/${font} DESTINATION fonts)
endforeach()

set(notices_of_packages fonts-inter fonts-jetbrains-mono python3-glad gcc-12-base)
if(WIN32)
  install(TARGETS cellsmith_console DESTINATION .)
  list(APPEND notices_of_packages mingw-w64-common nsis-common)
else()
  cellsmith_install_desktop_files(share)
  # This compiler has every program look for libraries in the compiler's own folder first.
  install(CODE [[file(RPATH_REMOVE FILE "${CMAKE_INSTALL_PREFIX}/cellsmith")]])
endif()

install(FILES assets/package/licenses.txt DESTINATION licenses RENAME README.txt)
file(GLOB libraries RELATIVE ${bundle}/sources ${bundle}/sources/*)
foreach(library IN LISTS libraries)
  install(FILES ${bundle}/sources/${library}/debian/copyright DESTINATION licenses RENAME ${library}.txt)
endforeach()
foreach(package IN LISTS notices_of_packages)
  install(FILES /usr/share/doc/${package}/copyright DESTINATION licenses RENAME ${package}.txt)
endforeach()
foreach(license Apache-2.0 CC0-1.0 GPL-2 GPL-3 LGPL-2 LGPL-2.1)
  install(FILES /usr/share/common-licenses/${license} DESTINATION licenses/common RENAME ${license}.txt)
endforeach()
