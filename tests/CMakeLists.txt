find_package(Catch2 2 REQUIRED)

# Tests are compiled far more often than their speed matters.
add_compile_options(-O0)

add_library(bitumen_test_main OBJECT main.cpp)
target_link_libraries(bitumen_test_main PUBLIC Catch2::Catch2)

# Makes the sources of the current folder one test program, test_NAME.
function(bitumen_test name)
  file(GLOB sources CONFIGURE_DEPENDS *.cpp)
  add_executable(test_${name} ${sources})
  target_link_libraries(test_${name} PRIVATE bitumen_test_main ${ARGN})
  add_test(NAME ${name} COMMAND test_${name})
endfunction()

file(GLOB folders CONFIGURE_DEPENDS */CMakeLists.txt)
foreach(list_file IN LISTS folders)
  cmake_path(GET list_file PARENT_PATH folder)
  add_subdirectory(${folder})
endforeach()
