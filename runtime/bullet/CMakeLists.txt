find_package(Bullet REQUIRED)

# Loaded when the first world is made. Linking Bullet, of which Debian has no static build, would slow every command.
add_library(bitumen_bullet MODULE bullet_physics.cpp)
target_include_directories(bitumen_bullet PRIVATE ${PROJECT_SOURCE_DIR})
target_include_directories(bitumen_bullet SYSTEM PRIVATE ${BULLET_INCLUDE_DIRS})
target_link_libraries(bitumen_bullet PRIVATE glm::glm ${BULLET_DYNAMICS_LIBRARY} ${BULLET_COLLISION_LIBRARY}
                                             ${BULLET_MATH_LIBRARY})
target_link_options(bitumen_bullet PRIVATE LINKER:--no-undefined)
set_target_properties(bitumen_bullet PROPERTIES CXX_VISIBILITY_PRESET hidden
                                                LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib/bitumen)
install(TARGETS bitumen_bullet LIBRARY DESTINATION lib/bitumen)
