bitumen_library(draw PUBLIC bitumen_formats PkgConfig::EPOXY PRIVATE PkgConfig::STB)

find_file(TEXT_FONT RobotoCondensed-Medium.ttf PATHS /usr/share/fonts PATH_SUFFIXES truetype/roboto/unhinted TTF REQUIRED)
find_file(DISPLAY_FONT RobotoCondensed-BoldItalic.ttf PATHS /usr/share/fonts PATH_SUFFIXES truetype/roboto/unhinted TTF
          REQUIRED)
set(shader_folder ${CMAKE_CURRENT_SOURCE_DIR}/shaders)
file(GLOB shaders CONFIGURE_DEPENDS ${shader_folder}/*.glsl)
set_source_files_properties(assets.cpp PROPERTIES OBJECT_DEPENDS "${shaders}")
target_compile_definitions(bitumen_draw PRIVATE SHADER_FOLDER="${shader_folder}" TEXT_FONT="${TEXT_FONT}"
                                                DISPLAY_FONT="${DISPLAY_FONT}")
