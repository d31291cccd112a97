# Only libcurl's header is needed here: see curl.hpp.
find_package(CURL REQUIRED)
bitumen_library(fetch PUBLIC bitumen_formats PRIVATE bitumen_terrain ${CMAKE_DL_LIBS})
target_include_directories(bitumen_fetch SYSTEM PRIVATE ${CURL_INCLUDE_DIRS})
