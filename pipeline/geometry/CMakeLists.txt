find_library(CLIPPER_LIBRARY polyclipping REQUIRED)
set(CGAL_DO_NOT_WARN_ABOUT_CMAKE_BUILD_TYPE ON)
find_package(CGAL REQUIRED)
find_package(meshoptimizer REQUIRED)
bitumen_library(geometry PUBLIC bitumen_formats bitumen_parallel PRIVATE ${CLIPPER_LIBRARY} CGAL::CGAL meshoptimizer::meshoptimizer)
# CGAL is slow to compile, and would crowd the other sources out of the compiler's budget for inlining.
set_source_files_properties(skeleton.cpp triangulate.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
# At -O3, GCC 12 raises a false -Wrestrict alarm inside it.
set_source_files_properties(skeleton.cpp PROPERTIES COMPILE_OPTIONS -O2)
