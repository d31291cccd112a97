# Writes simulation_version.cpp from the content of FILES.
set(version "")
foreach(file IN LISTS FILES)
  file(SHA256 "${file}" digest)
  string(SHA256 version "${version}${digest}")
endforeach()
file(WRITE simulation_version.cpp "namespace bitumen { const char* simulation_version() { return \"${version}\"; } }\n")
