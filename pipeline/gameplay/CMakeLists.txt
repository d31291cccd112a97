find_library(UTF8PROC_LIBRARY utf8proc REQUIRED)
bitumen_library(gameplay PUBLIC bitumen_streets PRIVATE bitumen_parallel ${UTF8PROC_LIBRARY})
