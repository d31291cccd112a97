find_package(ZLIB REQUIRED)
bitumen_test(terrain bitumen_picture bitumen_spec bitumen_terrain ${MINIZIP_LIBRARY} ZLIB::ZLIB)
