cmake_minimum_required(VERSION 3.25)
project(bitumen VERSION 0.1.0 LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_FLAGS_RELEASE "-O2 -DNDEBUG")
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

find_program(CCACHE ccache)
if(CCACHE)
  set(CMAKE_CXX_COMPILER_LAUNCHER ${CCACHE})
endif()

# Fused multiply-add would make a level's bytes depend on the processor.
add_compile_options(-Wall -Wextra -Wshadow -Wno-missing-field-initializers -ffp-contract=off -fno-math-errno
                    -fno-trapping-math -fno-plt)

find_package(fmt REQUIRED)
find_package(glm REQUIRED)
find_package(TBB REQUIRED)

# Makes the sources of the current folder a library, bitumen_NAME, that links only to what it lists.
function(bitumen_library name)
  file(GLOB sources CONFIGURE_DEPENDS *.cpp)
  add_library(bitumen_${name} STATIC ${sources})
  target_include_directories(bitumen_${name} PUBLIC ${PROJECT_SOURCE_DIR})
  target_link_libraries(bitumen_${name} ${ARGN})
endfunction()

# Before CGAL is found, since that would turn the tests off.
include(CTest)

add_subdirectory(formats)
add_subdirectory(pipeline)
add_subdirectory(runtime)

option(BITUMEN_FUZZ "Build the libFuzzer targets; needs Clang" OFF)
if(BITUMEN_FUZZ)
  add_subdirectory(fuzz)
endif()

if(BUILD_TESTING)
  add_subdirectory(tests)
endif()

install(FILES README.md CHANGELOG.md DESTINATION share/doc/bitumen)
install(DIRECTORY docs DESTINATION share/doc/bitumen)

set(CPACK_GENERATOR DEB)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_CONTACT "The bitumen maintainers")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "Compiles OpenStreetMap extracts into drivable 3D levels")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION graphics)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# `fetch` loads libcurl when it runs, and the player OpenGL, so the scan of linked libraries does not find them.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "libcurl4, ca-certificates, libegl1, libgl1")
include(CPack)
