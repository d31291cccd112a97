find_package(BZip2 REQUIRED)
find_package(EXPAT REQUIRED)
find_package(Threads REQUIRED)
find_package(ZLIB REQUIRED)
find_library(GEOGRAPHIC_LIBRARY GeographicLib REQUIRED)
bitumen_library(osm PUBLIC bitumen_geometry bitumen_parallel
                PRIVATE BZip2::BZip2 EXPAT::EXPAT ${GEOGRAPHIC_LIBRARY} TBB::tbb Threads::Threads ZLIB::ZLIB)
