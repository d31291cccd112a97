bitumen_library(buildings PUBLIC bitumen_streets PRIVATE TBB::tbb)
