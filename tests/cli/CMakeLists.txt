find_package(nlohmann_json REQUIRED)
bitumen_test(cli bitumen_test_support nlohmann_json::nlohmann_json)
target_compile_definitions(test_cli PRIVATE CMAKE_PROGRAM="${CMAKE_COMMAND}" BITUMEN_BINARY_DIR="${PROJECT_BINARY_DIR}")

add_library(fatal_rename MODULE preload/fatal_rename.cpp)
add_dependencies(test_cli fatal_rename)
target_compile_definitions(test_cli PRIVATE FATAL_RENAME_LIBRARY="$<TARGET_FILE:fatal_rename>")
