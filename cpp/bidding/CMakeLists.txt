target_sources(overtrick PRIVATE cells.cpp features.cpp forecast.cpp judge.cpp network.cpp profile.cpp shown.cpp)
