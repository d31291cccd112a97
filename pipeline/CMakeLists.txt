file(GLOB folders CONFIGURE_DEPENDS */CMakeLists.txt)
foreach(list_file IN LISTS folders)
  cmake_path(GET list_file PARENT_PATH folder)
  add_subdirectory(${folder})
endforeach()

# A build's time is spent in these. A whole folder is one unit, in which GCC would soon stop inlining.
foreach(name geometry ground streets buildings gameplay dressing picture osm)
  target_compile_options(bitumen_${name} PRIVATE -O3 $<$<CXX_COMPILER_ID:GNU>:--param=inline-unit-growth=400>)
endforeach()
