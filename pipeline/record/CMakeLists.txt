find_package(nlohmann_json REQUIRED)
bitumen_library(record PUBLIC bitumen_spec PRIVATE bitumen_level bitumen_verify nlohmann_json::nlohmann_json)
