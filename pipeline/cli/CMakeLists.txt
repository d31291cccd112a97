find_package(CLI11 REQUIRED)
find_package(mimalloc REQUIRED)
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(bitumen ${sources})
target_link_libraries(bitumen PRIVATE bitumen_cars bitumen_fetch bitumen_level bitumen_record bitumen_sim bitumen_tune bitumen_textures bitumen_verify CLI11::CLI11)

# Meshing makes millions of small allocations on all threads.
target_link_libraries(bitumen PRIVATE mimalloc)

# The bundled levels, where the program looks for them in a build tree and once installed.
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/share/bitumen)
foreach(folder specs osm_cache)
  file(CREATE_LINK ${PROJECT_SOURCE_DIR}/${folder} ${PROJECT_BINARY_DIR}/share/bitumen/${folder} SYMBOLIC)
endforeach()
install(TARGETS bitumen RUNTIME DESTINATION bin)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/specs ${PROJECT_SOURCE_DIR}/osm_cache DESTINATION share/bitumen
        FILES_MATCHING PATTERN *.toml PATTERN *.osm PATTERN tables EXCLUDE)
