find_library(CLIPPER_LIBRARY polyclipping REQUIRED)
bitumen_library(geometry PUBLIC bitumen_formats PRIVATE ${CLIPPER_LIBRARY})
