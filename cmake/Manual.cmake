# The manual as web pages, in the build's folder "docs", for the Help menu to open. With no cmark-gfm it stays Markdown.

find_program(CMARK_GFM cmark-gfm)
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/docs)
if(CMARK_GFM)
  file(GLOB pages CONFIGURE_DEPENDS docs/*.md)
  file(GLOB_RECURSE pictures CONFIGURE_DEPENDS docs/images/*)
  add_custom_command(
    OUTPUT docs/index.html
    COMMAND ${CMAKE_COMMAND} -DROOT=${PROJECT_SOURCE_DIR} -DOUTPUT=${PROJECT_BINARY_DIR}/docs -DCMARK_GFM=${CMARK_GFM}
            -P ${PROJECT_SOURCE_DIR}/cmake/WriteManual.cmake
    DEPENDS ${pages} ${pictures} README.md assets/package/manual.html.in cmake/WriteManual.cmake
    COMMENT "Writing the manual's web pages"
    VERBATIM)
  add_custom_target(cellsmith_manual DEPENDS docs/index.html)
  add_dependencies(cellsmith cellsmith_manual)
endif()
