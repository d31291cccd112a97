add_executable(bench_sim bench_sim.cpp)
target_link_libraries(bench_sim PRIVATE bitumen_sim)
