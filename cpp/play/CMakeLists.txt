target_sources(overtrick PRIVATE belief.cpp calls.cpp claims.cpp features.cpp habits.cpp layouts.cpp network.cpp
               players.cpp record.cpp scene.cpp search.cpp signals.cpp trial.cpp)
