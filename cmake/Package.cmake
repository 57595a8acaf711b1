# The Debian package of the program, which scripts/package builds.

set(CPACK_GENERATOR DEB)
set(CPACK_INSTALL_CMAKE_PROJECTS ${PROJECT_BINARY_DIR} ${PROJECT_NAME} program /)
set(CPACK_PACKAGE_CONTACT "The Cellsmith authors")
set(CPACK_PACKAGE_DESCRIPTION
  "Cellsmith turns a stack of noise layers, cellular (Worley, Voronoi) above all,
into colour, height, normal and other maps that tile and agree with one
another. It has an editor, and a command line that needs no display or GPU.")
set(CPACK_STRIP_FILES ON)
# With the prefix in DESTDIR's manner, the man page names the folders as they will be.
set(CPACK_SET_DESTDIR ON)
set(CPACK_INSTALL_PREFIX /usr)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
  OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
set(CPACK_VERBATIM_VARIABLES ON)

set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_PACKAGE_SECTION graphics)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# What is loaded while the program runs, which dpkg-shlibdeps cannot see.
string(JOIN ", " CPACK_DEBIAN_PACKAGE_DEPENDS
  libgl1 "libegl-mesa0 | libegl-vendor" "libglx-mesa0 | libglx-vendor" libgl1-mesa-dri
  libegl1 libfontconfig1 fonts-inter fonts-jetbrains-mono)
string(JOIN ", " CPACK_DEBIAN_PACKAGE_RECOMMENDS
  fonts-droid-fallback hicolor-icon-theme shared-mime-info libxcursor1 libxi6 libxrandr2
  libdbus-1-3 xdg-utils xdg-desktop-portal "xdg-desktop-portal-gtk | xdg-desktop-portal-backend")

include(CPack)
