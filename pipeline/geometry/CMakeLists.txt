find_library(CLIPPER_LIBRARY polyclipping REQUIRED)
set(CGAL_DO_NOT_WARN_ABOUT_CMAKE_BUILD_TYPE ON)
find_package(CGAL REQUIRED)
find_package(meshoptimizer REQUIRED)
bitumen_library(geometry PUBLIC bitumen_formats bitumen_parallel
                PRIVATE ${CLIPPER_LIBRARY} $<LINK_ONLY:CGAL::CGAL> meshoptimizer::meshoptimizer)

# Only these use CGAL. Its -frounding-math would slow the others, and it would crowd them out of the inlining budget.
set_source_files_properties(skeleton.cpp triangulate.cpp PROPERTIES
  SKIP_UNITY_BUILD_INCLUSION ON
  COMPILE_DEFINITIONS $<TARGET_PROPERTY:CGAL::CGAL,INTERFACE_COMPILE_DEFINITIONS>
  COMPILE_OPTIONS $<TARGET_PROPERTY:CGAL::CGAL,INTERFACE_COMPILE_OPTIONS>)
# At -O3, GCC 12 raises a false -Wrestrict alarm inside it.
set_property(SOURCE skeleton.cpp APPEND PROPERTY COMPILE_OPTIONS -O2)
