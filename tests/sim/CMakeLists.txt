find_package(nlohmann_json REQUIRED)
bitumen_test(sim bitumen_sim bitumen_test_support nlohmann_json::nlohmann_json)
