target_sources(overtrick PRIVATE fronts.cpp lines.cpp state.cpp)
