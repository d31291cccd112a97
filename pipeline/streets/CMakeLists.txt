find_library(LEMON_LIBRARY lemon REQUIRED)
bitumen_library(streets PUBLIC bitumen_terrain PRIVATE ${LEMON_LIBRARY})
