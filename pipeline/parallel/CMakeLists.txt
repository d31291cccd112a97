bitumen_library(parallel PRIVATE TBB::tbb)
