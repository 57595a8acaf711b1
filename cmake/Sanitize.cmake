# The build that scripts/sanitize makes.

if(CELLSMITH_SANITIZE)
  add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all -gline-tables-only -D_GLIBCXX_ASSERTIONS)
  # Each test program holds the whole library and the sanitizers, which the usual linker is slow over.
  add_link_options(-fsanitize=address,undefined -fuse-ld=mold)
endif()
