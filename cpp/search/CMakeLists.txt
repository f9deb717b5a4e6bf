set(tuned_paths paths/vector128.cpp paths/x86_v3.cpp)
target_sources(overtrick PRIVATE estimate.cpp network.cpp solver.cpp team.cpp paths/baseline.cpp paths/choose.cpp ${tuned_paths})
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU)
  # GCC would gather the search's pointers into vectors only to take them out again.
  set_source_files_properties(${tuned_paths} TARGET_DIRECTORY overtrick PROPERTIES COMPILE_OPTIONS -fno-tree-slp-vectorize)
endif()
