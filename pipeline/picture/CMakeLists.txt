find_path(AGG_INCLUDE_DIR agg_basics.h PATH_SUFFIXES agg2 REQUIRED)
find_library(AGG_LIBRARY agg REQUIRED)
find_library(DEFLATE_LIBRARY deflate REQUIRED)
find_library(STB_LIBRARY stb REQUIRED)
bitumen_library(picture PUBLIC bitumen_formats PRIVATE ${AGG_LIBRARY} ${DEFLATE_LIBRARY} ${STB_LIBRARY})
target_include_directories(bitumen_picture SYSTEM PRIVATE ${AGG_INCLUDE_DIR})
# AGG's templates trip this warning once they are inlined, which a system header does not shield.
set_source_files_properties(canvas.cpp PROPERTIES COMPILE_OPTIONS $<$<CXX_COMPILER_ID:GNU>:-Wno-maybe-uninitialized>)
# It compiles a private copy of the writer that bitmap.cpp takes from the library.
set_source_files_properties(png.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
