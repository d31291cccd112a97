bitumen_library(ground PUBLIC bitumen_streets)
