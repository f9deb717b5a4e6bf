add_executable(fit_ordering fit_ordering/collect.cpp fit_ordering/fit.cpp fit_ordering/main.cpp)
# Not the library: that holds the old weights, which no longer compile once the features change.
target_sources(fit_ordering PRIVATE ../core/cards.cpp ../core/position.cpp ../search/estimate.cpp ../search/solver.cpp
               ../search/team.cpp)
target_include_directories(fit_ordering PRIVATE ..)
target_compile_options(fit_ordering PRIVATE -fno-math-errno)
include(CheckCXXCompilerFlag)
check_cxx_compiler_flag(-march=native has_march_native)
if(has_march_native)  # the tool runs only where it is built
  set_source_files_properties(fit_ordering/collect.cpp PROPERTIES COMPILE_OPTIONS -march=native)
endif()

foreach(tool count_nodes count_scaling)
  add_executable(${tool} ${tool}.cpp)
  target_link_libraries(${tool} PRIVATE overtrick)
endforeach()
