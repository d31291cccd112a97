find_package(CLI11 REQUIRED)
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(bitumen ${sources})
target_link_libraries(bitumen PRIVATE bitumen_level CLI11::CLI11)
# Parsing a dozen arguments is not worth the time that it takes to optimise CLI11.
set_source_files_properties(command_line.cpp PROPERTIES COMPILE_OPTIONS -O0)
