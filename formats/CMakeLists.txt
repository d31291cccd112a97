find_package(nlohmann_json REQUIRED)
find_package(TinyGLTF REQUIRED)
bitumen_library(formats PUBLIC fmt::fmt glm::glm PRIVATE nlohmann_json::nlohmann_json TinyGLTF::TinyGLTF)
target_compile_definitions(bitumen_formats PUBLIC BITUMEN_VERSION="${PROJECT_VERSION}")
