# A script: cmake -DROOT=folder -DOUTPUT=folder -DCMARK_GFM=program -P WriteManual.cmake
# Writes a web page for each page of the manual, with the README as index.html, and copies their pictures.

function(write_page source name)
  execute_process(COMMAND ${CMARK_GFM} --unsafe --extension table ${source}
    OUTPUT_VARIABLE body COMMAND_ERROR_IS_FATAL ANY)
  string(REGEX REPLACE "(href|src)=\"docs/" "\\1=\"" body "${body}")
  string(REPLACE "href=\"LICENSE\"" "href=\"../LICENSE\"" body "${body}")
  string(REGEX REPLACE "href=\"([a-z0-9-]+)\\.md" "href=\"\\1.html" body "${body}")
  string(REGEX MATCH "<h1>([^<]*)" title "${body}")
  set(title "${CMAKE_MATCH_1}")
  # Each heading gets the anchor that a site for source code would give it, which is what the links name.
  while(body MATCHES "<(h[1-4])>([^\n]*)")
    set(tag ${CMAKE_MATCH_1})
    set(rest "${CMAKE_MATCH_2}")
    string(TOLOWER "${rest}" anchor)
    string(REGEX REPLACE "<[^>]*>|&[a-z]+;|[^a-z0-9_ -]" "" anchor "${anchor}")
    string(REPLACE " " "-" anchor "${anchor}")
    string(REPLACE "<${tag}>${rest}" "<${tag} id=\"${anchor}\">${rest}" body "${body}")
  endwhile()
  configure_file(${ROOT}/assets/package/manual.html.in ${OUTPUT}/${name}.html @ONLY)
endfunction()

file(GLOB old_pages ${OUTPUT}/*.html)
file(REMOVE ${OUTPUT}/index.html ${old_pages})
file(COPY ${ROOT}/docs/images DESTINATION ${OUTPUT})
file(GLOB pages ${ROOT}/docs/*.md)
foreach(page IN LISTS pages)
  cmake_path(GET page STEM name)
  write_page(${page} ${name})
endforeach()
write_page(${ROOT}/README.md index)
