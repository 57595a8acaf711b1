# A script: cmake -DROOT=folder -DFILES=paths -DOUTPUT=file.cpp -P Embed.cmake
# Writes the C++ that defines cellsmith::embedded_files() from FILES, which are relative to ROOT.

# MSVC limits the length of one literal, but joins any number of them.
string(REPEAT "." 512 piece)

set(entries "")
foreach(path IN LISTS FILES)
  file(READ ${ROOT}/${path} hex HEX)
  file(SIZE ${ROOT}/${path} size)
  string(REGEX REPLACE "(..)" "\\\\x\\1" escaped "${hex}")
  string(REGEX REPLACE "(${piece})" "\\1\"\n\"" escaped "${escaped}")
  string(APPEND entries "    {\"${path}\", {\"${escaped}\", ${size}}},\n")
endforeach()

file(WRITE ${OUTPUT} "#include \"base/embedded.hpp\"

std::span<const cellsmith::EmbeddedFile> cellsmith::embedded_files() {
  static constexpr EmbeddedFile files[] = {
${entries}  };
  return files;
}
")
