find_library(LEMON_LIBRARY lemon REQUIRED)
bitumen_library(streets PUBLIC bitumen_terrain PRIVATE bitumen_parallel ${LEMON_LIBRARY})

# At -O2, GCC leaves the loop that feels the surface at several points unvectorised.
set_source_files_properties(easing.cpp PROPERTIES COMPILE_OPTIONS -O3)
