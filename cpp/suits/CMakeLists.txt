target_sources(overtrick PRIVATE best_result.cpp fronts.cpp lines.cpp state.cpp)
