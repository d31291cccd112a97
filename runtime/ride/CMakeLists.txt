bitumen_library(ride PUBLIC bitumen_formats)
