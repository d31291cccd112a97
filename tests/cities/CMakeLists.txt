set(BITUMEN_CITIES ${PROJECT_SOURCE_DIR}/../shared/osm/cities CACHE PATH "A folder of real .osm.pbf extracts to test on")
bitumen_test(cities bitumen_test_support)
target_compile_definitions(test_cities PRIVATE BITUMEN_CITIES="${BITUMEN_CITIES}")
set_tests_properties(cities PROPERTIES SKIP_REGULAR_EXPRESSION "skipped: no real extracts")
