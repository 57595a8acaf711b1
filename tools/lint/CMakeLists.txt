find_program(LLVM_CONFIG llvm-config REQUIRED)
execute_process(COMMAND ${LLVM_CONFIG} --includedir
  OUTPUT_VARIABLE llvm_headers OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)

add_library(skip_system_headers MODULE skip_system_headers.cpp)
target_include_directories(skip_system_headers SYSTEM PRIVATE ${llvm_headers})
target_compile_options(skip_system_headers PRIVATE -fno-rtti)
target_link_libraries(skip_system_headers PRIVATE cellsmith_warnings)
set_target_properties(skip_system_headers PROPERTIES CXX_STANDARD 17)
