find_package(nlohmann_json REQUIRED)
bitumen_library(formats PUBLIC fmt::fmt glm::glm PRIVATE nlohmann_json::nlohmann_json)
target_compile_definitions(bitumen_formats PUBLIC BITUMEN_VERSION="${PROJECT_VERSION}")
