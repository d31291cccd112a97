find_library(LEMON_LIBRARY lemon REQUIRED)
bitumen_library(streets PUBLIC bitumen_terrain PRIVATE bitumen_parallel ${LEMON_LIBRARY})
