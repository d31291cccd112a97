bitumen_test(gameplay bitumen_gameplay bitumen_ground bitumen_layout bitumen_spec)
target_compile_definitions(test_gameplay PRIVATE BITUMEN_SPECS_DIR="${PROJECT_SOURCE_DIR}/specs")
