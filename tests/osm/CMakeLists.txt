find_package(BZip2 REQUIRED)
find_package(ZLIB REQUIRED)
bitumen_test(osm bitumen_osm bitumen_parallel BZip2::BZip2 ZLIB::ZLIB ${GEOGRAPHIC_LIBRARY})
