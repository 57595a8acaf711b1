# Included while installing, when the program exists and the prefix is known.

# Writes `output`.gz from the template, and from the commands and options that the program says it has.
# `data` and `manual` are installed folders, absolute or below the prefix.
function(cellsmith_write_man_page program template output version data manual)
  execute_process(COMMAND ${program} --manual OUTPUT_VARIABLE sections COMMAND_ERROR_IS_FATAL ANY)
  string(FIND "${sections}" "\n.SH OPTIONS" split)
  string(SUBSTRING "${sections}" 0 ${split} synopsis)
  string(SUBSTRING "${sections}" ${split} -1 reference)
  string(STRIP "${reference}" reference)
  string(TIMESTAMP date "%Y-%m-%d" UTC)
  cmake_path(ABSOLUTE_PATH data BASE_DIRECTORY ${CMAKE_INSTALL_PREFIX})
  cmake_path(ABSOLUTE_PATH manual BASE_DIRECTORY ${CMAKE_INSTALL_PREFIX})
  configure_file(${template} ${output} @ONLY)
  execute_process(COMMAND gzip --best --no-name --force ${output} COMMAND_ERROR_IS_FATAL ANY)
endfunction()
