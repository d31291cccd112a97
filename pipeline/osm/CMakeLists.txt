find_package(BZip2 REQUIRED)
find_package(EXPAT REQUIRED)
find_package(Threads REQUIRED)
find_package(simdjson REQUIRED)
find_package(ZLIB REQUIRED)
find_library(GEOGRAPHIC_LIBRARY GeographicLib REQUIRED)
find_library(UTF8PROC_LIBRARY utf8proc REQUIRED)
bitumen_library(osm PUBLIC bitumen_geometry bitumen_parallel
                PRIVATE BZip2::BZip2 EXPAT::EXPAT ${GEOGRAPHIC_LIBRARY} simdjson::simdjson TBB::tbb Threads::Threads ${UTF8PROC_LIBRARY} ZLIB::ZLIB)
