target_sources(overtrick PRIVATE automaton.cpp condition.cpp counted.cpp dealer.cpp plan.cpp program.cpp
                                 sampler.cpp sifting.cpp splits.cpp weights.cpp)
