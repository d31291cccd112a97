if(TARGET bitumen-play)
  bitumen_test(player bitumen_test_support bitumen_viewer)
  add_dependencies(test_player bitumen-play)
endif()
