bitumen_library(medals PUBLIC bitumen_formats)

# The simulation's version is a digest of its source, so that nobody can forget to raise it.
file(GLOB_RECURSE simulation CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/runtime/sim/*.?pp
     ${PROJECT_SOURCE_DIR}/runtime/bullet/*.?pp)
add_custom_command(OUTPUT simulation_version.cpp
                   COMMAND ${CMAKE_COMMAND} "-DFILES=${simulation}" -P ${CMAKE_CURRENT_SOURCE_DIR}/version.cmake
                   DEPENDS ${simulation} version.cmake VERBATIM)
target_sources(bitumen_medals PRIVATE simulation_version.cpp)
