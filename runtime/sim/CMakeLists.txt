find_package(Bullet REQUIRED)
bitumen_library(sim PUBLIC bitumen_formats PRIVATE TBB::tbb ${BULLET_DYNAMICS_LIBRARY} ${BULLET_COLLISION_LIBRARY}
                ${BULLET_MATH_LIBRARY})
target_include_directories(bitumen_sim SYSTEM PRIVATE ${BULLET_INCLUDE_DIRS})

# The weighted sum of a dent has to be vectorised.
set_source_files_properties(crumple.cpp PROPERTIES COMPILE_OPTIONS -O3)
target_compile_definitions(bitumen_sim PRIVATE GLM_ENABLE_EXPERIMENTAL)
