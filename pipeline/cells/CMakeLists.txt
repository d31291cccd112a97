bitumen_library(cells PUBLIC bitumen_buildings)
