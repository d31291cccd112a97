find_package(ZLIB REQUIRED)
find_library(MINIZIP_LIBRARY minizip REQUIRED)
find_library(SPNG_LIBRARY spng REQUIRED)
bitumen_library(terrain PUBLIC bitumen_osm PRIVATE ${MINIZIP_LIBRARY} ${SPNG_LIBRARY} ZLIB::ZLIB)
