bitumen_test(sectors bitumen_test_support bitumen_level bitumen_sim)

add_test(NAME slurm COMMAND ${PROJECT_SOURCE_DIR}/scripts/with_slurm.sh ${CMAKE_CURRENT_SOURCE_DIR}/slurm.sh
                            $<TARGET_FILE:bitumen> ${PROJECT_SOURCE_DIR}/specs/ibis_reach.toml --sector-size 768)
set_tests_properties(slurm PROPERTIES SKIP_RETURN_CODE 77 TIMEOUT 300)
