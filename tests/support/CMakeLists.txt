file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_library(bitumen_test_support STATIC ${sources})
target_link_libraries(bitumen_test_support PUBLIC bitumen_formats)
target_compile_definitions(bitumen_test_support PUBLIC BITUMEN_PROGRAM="$<TARGET_FILE:bitumen>"
                                                       BITUMEN_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
add_dependencies(bitumen_test_support bitumen)
