# The textures are painted and encoded here, once, so that building a level only copies them.
file(GLOB painters CONFIGURE_DEPENDS paint/*.cpp)
add_executable(bake_textures ${painters})
target_link_libraries(bake_textures PRIVATE bitumen_picture bitumen_spec)
set_target_properties(bake_textures PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
add_custom_command(OUTPUT baked.cpp COMMAND bake_textures baked.cpp DEPENDS bake_textures COMMENT "Painting textures")

bitumen_library(textures PUBLIC bitumen_spec bitumen_picture)
target_sources(bitumen_textures PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/baked.cpp)
