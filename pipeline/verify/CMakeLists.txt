find_library(GEOGRAPHIC_LIBRARY GeographicLib REQUIRED)
bitumen_library(verify PUBLIC bitumen_formats PRIVATE bitumen_parallel bitumen_picture ${GEOGRAPHIC_LIBRARY})
