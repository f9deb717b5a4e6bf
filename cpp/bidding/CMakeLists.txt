target_sources(overtrick PRIVATE cells.cpp forecast.cpp judge.cpp profile.cpp shown.cpp)
