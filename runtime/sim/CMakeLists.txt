find_package(nlohmann_json REQUIRED)
bitumen_library(sim PUBLIC bitumen_formats bitumen_ride PRIVATE nlohmann_json::nlohmann_json TBB::tbb ${CMAKE_DL_LIBS})
target_compile_definitions(bitumen_sim PRIVATE GLM_ENABLE_EXPERIMENTAL)
add_dependencies(bitumen_sim bitumen_bullet)

# The weighted sum of a dent has to be vectorised.
set_source_files_properties(crumple.cpp PROPERTIES COMPILE_OPTIONS -O3)
