find_package(tomlplusplus REQUIRED)
bitumen_library(spec PUBLIC bitumen_osm PRIVATE tomlplusplus::tomlplusplus)

set(materials_file ${PROJECT_SOURCE_DIR}/specs/materials.toml)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${materials_file})
file(READ ${materials_file} materials)
file(CONFIGURE OUTPUT materials.toml.inc CONTENT "R\"toml(@materials@)toml\"\n" @ONLY)
target_include_directories(bitumen_spec PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
